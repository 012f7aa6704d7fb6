import type { Cell, Kind } from '@critical-mass/core';
import { pluralFor } from '@critical-mass/words';
import { counted, noun, story } from '@critical-mass/words/en/story';

const plural = pluralFor('en');
const at = ({ x, y }: Cell) => `(${x},${y})`;
const aNoun = (kind: Kind) => `${/^[aeiou]/i.test(noun(kind)) ? 'an' : 'a'} ${noun(kind)}`;

export const analysis = {
  story,
  verdict: {
    escapable: (time: number, isBest: boolean) => `Escapable in ${time} s${isBest ? ' (best possible)' : ''}`,
    impossible: (reason: string) => `Impossible: ${reason}`,
    add: (kind: Kind, count: number, isMore: boolean) =>
      `Add ${counted(kind, count).replace(/^\d+/, isMore ? '$& more' : '$&')} to blow the door`,
    whyAdd: (kind: Kind) =>
      `When ${counted(kind, kind.criticalMass ?? 0)} touch, they explode. Put them apart, so that Homer has to push them together near the door.`,
    phases: {
      waiting: 'Searching…',
      searching: 'Searching…',
      done: 'Not found yet',
      invalid: 'Mend the errors first',
      crashed: 'The solver stopped unexpectedly',
    },
    progress: (count: number) => `${plural(count, { one: 'position', other: 'positions' })} so far`,
    searchLonger: 'Search longer',
    mayBeFaster: 'A faster way may exist.',
    mayBePossible: 'The solver has found neither a way out nor a proof that there is none.',
    difficulty: (difficulty: number) => `Difficulty ${difficulty} of 10 (an estimate)`,
  },
  facts: {
    escapable: 'Escapable',
    impossible: 'Impossible',
    notFound: 'No way out found',
    checking: 'Checking…',
    par: (time: number) => `par ${time} s`,
    difficulty: (difficulty: number) => `difficulty about ${difficulty}/10`,
    estimate: 'An estimate by the solver. No player data stands behind it.',
  },
  work: {
    stop: 'Stop',
    lookLonger: 'Look longer',
    looking: 'Looking…',
    stopped: 'Stopped before the end.',
    doing: {
      solve: 'Finishing the test…',
      mend: 'Mending the solution…',
      needs: 'Checking the idea…',
      rate: 'Estimating the difficulty…',
      cures: 'Looking for a cure…',
      harder: 'Trying changes…',
      rescues: 'Trying changes…',
      ways: 'Looking for other ways…',
      pieces: 'Taking out each piece…',
    },
  },
  idea: {
    title: 'Story and idea',
    whose: {
      stored: (time: number) => `Your intended solution, in ${time} s.`,
      mended: (time: number) => `Your intended solution, mended to fit your edits, in ${time} s.`,
      solver: (time: number) => `The solver’s way, in ${time} s. Test the room to record your own.`,
      standIn: (time: number) =>
        `Your intended solution no longer escapes. This is the solver’s way, in ${time} s.`,
    },
    checked: (events: readonly string[]) => `What is checked: ${events.join('. ')}.`,
    neverHappens: (event: string) => `A short cut. This never happens in it: ${event}.`,
    invitation: 'Tick the steps that are the point of the room.',
    tick: (step: string) => `Part of the idea: ${step}`,
    moment: (time: number, step: string) => `At ${time} s: ${step}`,
    anyWillDo: (kind: Pick<Kind, 'id' | 'name'>) => `Any ${noun(kind)} will do`,
    full: (most: number) => `An idea holds at most ${most} events. Untick a step first.`,
    needed: 'Needed (proved)',
    skipped: (time: number) => `Can be skipped in ${time} s: watch`,
    notFound: 'No way round found',
    unchecked: 'Not checked',
    checking: 'Checking…',
    notInStory: 'The solution above skips this too.',
    misfit: 'This no longer fits the room. Untick it.',
    cure: 'Close this short cut',
    badge: {
      none: 'Mark the idea',
      checking: 'Checking the idea…',
      needed: 'Idea holds',
      skipped: 'Idea can be skipped',
      notFound: 'No short cut found',
      unchecked: 'Idea not checked',
    },
  },
  suggestions: {
    title: 'Suggestions',
    aims: {
      cures: 'One change that closes the short cut, and keeps your solution:',
      harder: 'One change that makes the room harder:',
      rescues: 'One change that gives the room a way out:',
    },
    none: 'None was found.',
    put: (kind: Kind, cell: Cell) => `Add ${aNoun(kind)} at ${at(cell)}`,
    remove: (kind: Kind, cell: Cell) => `Remove the ${noun(kind)} at ${at(cell)}`,
    replace: (old: Kind, kind: Kind, cell: Cell) =>
      `Change the ${noun(old)} at ${at(cell)} to ${aNoun(kind)}`,
    cured: (isProved: boolean): string => (isProved ? 'Closes it (proved)' : 'No way round found after it'),
    harder: (from: number, to: number, time: number) =>
      `${to > from ? `Difficulty ${from} → ${to}` : 'A little harder'}; escapable in ${time} s or less`,
    rescued: (time: number) => `Escapable in ${time} s or less`,
    breaksSolution: 'Your solution will give way to the solver’s.',
    preview: (change: string) => `Preview: ${change}`,
    fewerDonuts: (count: number) =>
      `Give Homer ${count === 0 ? 'no donuts' : `only ${plural(count, { one: 'donut', other: 'donuts' })}`}`,
    spareDonut: 'The short cut uses a donut that your solution can do without.',
    newSolution: (former: string) =>
      `The room needs a new solution. Your old one is kept under Solutions, as “${former}”.`,
    apply: 'Apply',
  },
  ways: {
    title: 'Other ways out',
    way: (time: number) => `In ${time} s`,
    adds: 'New',
    skips: 'Skips',
    onlyWay:
      'Every escape does these things to these pieces (proved), if perhaps in another order or in other pairs.',
    none: 'No other way was found.',
  },
  solutions: {
    title: 'Solutions',
    intended: 'Intended',
    solvers: 'The solver’s best',
    testRun: 'Test run',
    anotherWay: 'Another way',
    former: 'Once intended',
    name: 'Name of this solution',
    unnamed: 'Unnamed',
    broken: 'No longer escapes',
    par: (time: number) => `Par is ${time} s, the best known. Links and packs carry it.`,
    none: 'None is stored yet. Escape in a test to record yours.',
    storePar: 'Store as par',
    storeMended: 'Store it mended',
    makeIntended: 'Make it the intended one',
    keep: 'Keep it',
    kept: 'Kept',
    remove: 'Delete this solution',
    removed: 'The solution was deleted.',
    keptBeside: (time: number) =>
      `This run, in ${time} s, goes another way. It is kept beside the intended solution.`,
    cannotKeep: 'It cannot be kept: the room has changed, or holds as many solutions as it can.',
  },
  layers: {
    title: 'Show over the room',
    route: 'The solution’s route',
    idle: 'Pieces whose removal changes nothing',
    dead: 'Cells from which no fissile piece can be pushed to the door',
    deadNote: 'A piece on a red cell can still open a wall, or light a partner that stands next to it.',
    idleCount: (proved: number, unrefuted: number, open: number) =>
      [
        proved + unrefuted + open === 0 && 'Every piece matters (proved).',
        proved > 0 && `Proved to change nothing: ${proved}.`,
        unrefuted > 0 && `No effect found, but no proof (dashed): ${unrefuted}.`,
        open > 0 && `Not settled: ${open}.`,
      ]
        .filter(Boolean)
        .join(' '),
    needsVerdict: 'The room needs a way out first.',
  },
  test: {
    left: (time: number) => `Test left at ${time} s.`,
    retimed: (time: number) => `After your edits, it goes on from ${time} s.`,
    finish: 'Solve from there',
    finished: (time: number) => `Out in ${time} s: watch`,
    lost: (reason: string) => `No escape from there: ${reason}.`,
    notFound: 'No way out was found from there.',
    forget: 'Forget this test',
    cutShort: 'Some of its moves no longer fit the room, so it goes on from before them.',
  },
  backToRoom: 'Back to the room',
  layouts: {
    offer: 'Start from a layout',
    names: { small: 'Small room', twoChambers: 'Two chambers', storeroom: 'Storeroom' },
    opensBeside: 'It opens as a new room, beside this one.',
  },
};

export const copy = {
  fromStart: 'The room from its start',
  asItStands: 'The position as it stands',
  startsWith: (donuts: number, seconds: number) =>
    `Homer starts here, with ${plural(donuts, { one: 'donut', other: 'donuts' })} and ${seconds} s.`,
  losses: {
    fuses: 'Fuses start afresh, and lit donuts go out.',
    door: 'The door is put back.',
    underfoot: 'The donut under Homer goes back into his pocket.',
  },
};
