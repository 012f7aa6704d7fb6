import { glyphAt, type Kind, type Setup } from '@critical-mass/core';
import type { EventPattern, Verb } from '@critical-mass/level';
import type { StepType, StoryStep } from '@critical-mass/solver/story';
import { capitalised, isCommonNoun, kindWithId } from '../wording.ts';
import { kindName } from './game.ts';

/** As it stands in the middle of a sentence. */
export const noun = (kind: Pick<Kind, 'id' | 'name'>) =>
  isCommonNoun(kind) ? kindName(kind).toLowerCase() : kindName(kind);

/** A level's own name may have no plural. */
export function counted(kind: Pick<Kind, 'id' | 'name'>, count: number): string {
  const hasPlural = !kind.name && kind.id !== 'mars';
  return hasPlural ? `${count} ${noun(kind)}${count === 1 ? '' : 's'}` : `${count} × ${noun(kind)}`;
}

interface Parts {
  /** Such as "this Saturn" or "these 2 crates". */
  readonly these: string;
  readonly names: readonly string[];
  /** What explodes, with a capital. */
  readonly agent: string;
}

const STEPS: Record<StepType, (parts: Parts) => string> = {
  push: ({ these }) => `Homer pushes ${these}`,
  gather: ({ these }) => `Homer pushes ${these} into place`,
  take: ({ these }) => `Homer picks up ${these}`,
  use: ({ these, names }) => `Homer ${names[0] === 'beer' ? 'drinks' : 'uses up'} ${these}`,
  vanish: ({ names }) => `This ${names.join(' and this ')} vanish together`,
  chain: ({ these }) => `The blast sets off ${these}`,
  turn: ({ agent, these }) => `${agent} turns ${these}`,
  destroy: ({ agent, these }) => `${agent} destroys ${these}`,
  open: ({ agent, names }) => `${agent} opens the ${names[0] === 'inner wall' ? 'wall' : (names[0] ?? '')}`,
  blow: ({ agent }) => `${agent} blows the door`,
};

function agentOf({ agent }: StoryStep, kinds: readonly Kind[]): string {
  if (!agent) return '';
  if (agent.kind === 'donut') return agent.count > 1 ? 'A chain of donuts' : 'A donut';
  if (agent.count === 1) return `This ${noun(kindWithId(kinds, agent.kind))}`;
  return agent.count === 2 ? 'This pair' : `This group of ${agent.count}`;
}

function step(told: StoryStep, kinds: readonly Kind[]): string {
  const subjects = told.kinds.map((id) => kindWithId(kinds, id));
  const [first = kindWithId(kinds, 'door')] = subjects;
  const several = subjects.every((each) => each.id === first.id)
    ? counted(first, subjects.length)
    : `${subjects.length} pieces`;
  const these = subjects.length === 1 ? `this ${noun(first)}` : `these ${several}`;
  return STEPS[told.type]({ these, names: subjects.map(noun), agent: agentOf(told, kinds) });
}

const HAPPENS: Record<Verb, string> = {
  pushed: 'is pushed',
  dropped: 'is dropped',
  collected: 'is picked up',
  consumed: 'is used up',
  lit: 'lights up',
  exploded: 'explodes',
  destroyed: 'is destroyed',
  turned: 'is turned',
  annihilated: 'vanishes with another piece',
};

function event({ verb, kind, cell }: EventPattern, { rows, kinds }: Pick<Setup, 'rows' | 'kinds'>): string {
  const own = cell && kinds.find(({ glyph }) => glyph === glyphAt(rows, cell));
  const named = kind ?? (verb === 'dropped' ? 'donut' : undefined);
  const subject = own
    ? `the ${noun(own)} at (${cell.x},${cell.y})`
    : named
      ? `any ${noun(kindWithId(kinds, named))}`
      : 'anything';
  return capitalised(`${subject} ${HAPPENS[verb]}`);
}

/** A solution's steps and an idea's events, in words. Playing a room has no need of them. */
export const story = { step, event };
