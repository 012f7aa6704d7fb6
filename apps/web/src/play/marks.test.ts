import { seek } from '@critical-mass/core';
import { contentKey, parseMoves, readLevel } from '@critical-mass/level';
import { writeLocal } from '@critical-mass/storage/local.ts';
import { changeSettings } from '@critical-mass/ui/settings.ts';
import fc from 'fast-check';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { removeGame } from '../home/games.ts';
import { ranked, recordEscapes, renameRun, runOf, runs } from '../scores/runs.ts';
import { followHelp } from './follow-help.ts';
import { Player, watching } from '@critical-mass/player/player.ts';
import { keepGame, resumeGame } from './saved-games.ts';

const SOLUTION = 'lrurlrdlllll';
const rows = ['#######', '#.....#', 'DJ.J@.#', '#.....#', '#######'];
const commands = (moves) => parseMoves(moves).commands;

let level;
let timeLimit = 600;
/** Another room each time, so that no test meets another's runs. */
const nextRoom = () => (level = readLevel({ rows, rules: { timeLimit: timeLimit++ } }).level);
const tabs = new Set();

/** Not by Back, which would find the last ending as it was left. */
function freshPlayer() {
  history.replaceState(null, '');
  return resumeGame(level);
}

function openTab(player = freshPlayer()) {
  const stops = [followHelp(player), keepGame(player, '#/'), recordEscapes(player)];
  const tab = {
    player,
    play: (moves) => commands(moves).forEach((command) => player.play([command])),
    close() {
      for (const stop of stops) stop();
      tabs.delete(tab);
    },
  };
  tabs.add(tab);
  return tab;
}

/** Plays a story of steps: moves, or the name of a deed. */
async function tell(story) {
  let tab = openTab();
  const reopen = (player) => {
    tab.close();
    tab = openTab(player);
  };
  const deeds = {
    hint: () => tab.player.markHinted(),
    undo: () => tab.player.undo(),
    redo: () => tab.player.redo(),
    again: () => tab.player.restart(),
    rewind: () => tab.player.travel((session) => seek(session, -session.now.depth)),
    escape: () => tab.play(SOLUTION),
    almost: () => tab.play(SOLUTION.slice(0, -1)),
    reload: () => reopen(),
    remove() {
      tab.close();
      removeGame(contentKey(level));
      tab = openTab();
    },
    async watch() {
      reopen(watching(level, commands(SOLUTION)));
      await runs.list();
      for (let shown = 1; shown < SOLUTION.length; shown++) tab.player.advance();
    },
    takeOver: () => tab.player.takeOver(),
    hintElsewhere: () => openTab().player.markHinted(),
    hintInEditor() {
      const player = new Player(level);
      const stop = followHelp(player);
      player.markHinted();
      player.play(commands(SOLUTION));
      stop();
    },
  };
  for (const step of story.split(' ')) {
    if (step.startsWith('@')) {
      changeSettings({ playerName: step.slice(1) });
      renameRun(tab.player, step.slice(1));
    } else await (deeds[step] ?? (() => tab.play(step)))();
  }
  return tab;
}

const entries = async () => ranked((await runs.list()).records).get(contentKey(level)) ?? [];

beforeEach(() => {
  nextRoom();
  changeSettings({ playerName: '' });
});
const closeTabs = () => tabs.forEach((tab) => tab.close());
afterEach(closeTabs);

test.each([
  'hint escape again undo undo l',
  'hint escape again reload undo undo l',
  'hint escape again u undo undo undo reload l',
  'hint escape undo reload l',
  'hint escape again undo again undo undo l',
  'hint escape again escape again rewind escape',
  'hint escape undo again escape',
  'hint reload escape',
  'hint u again reload escape',
  'hint u remove escape',
  'almost again hint undo l',
  'escape undo hint redo again escape',
  'escape again hint undo again escape',
  'escape undo hint redo reload escape',
  'almost hintElsewhere l',
  'almost hintElsewhere l again undo undo l',
  'hintInEditor escape',
  'watch takeOver l',
  'watch takeOver l again undo undo l',
  'watch takeOver reload l',
  '@Ann escape watch takeOver l',
])('the last run is marked after: %s', async (story) => {
  expect(runOf((await tell(story)).player).isHinted).toBe(true);
});

test.each([
  'escape again undo undo l',
  'hint escape again escape',
  'hint escape reload escape',
  'hint escape again reload escape',
  `hint escape again almost rewind ${'redo '.repeat(24)}l`,
  'hint escape again escape again undo undo l',
  'watch reload escape',
  '@Ann escape watch reload escape',
  '@Ann escape reload @Bob watch reload escape',
  'hint escape watch reload escape',
])('the last run is unmarked after: %s', async (story) => {
  expect(runOf((await tell(story)).player).isHinted).toBe(false);
});

test('however history is travelled, a line that had a hint never scores unmarked', async () => {
  const deeds = fc.array(fc.constantFrom('undo', 'undo', 'redo', 'again', 'reload', 'l'), { maxLength: 12 });
  // No run of these deeds makes an escape from the start, so every escape is the hinted line's.
  await fc.assert(
    fc.asyncProperty(deeds, async (story) => {
      nextRoom();
      await tell(['hint escape again', ...story].join(' '));
      closeTabs();
      expect((await entries()).map((run) => run.isHinted)).not.toContain(false);
    }),
    { numRuns: 40 },
  );
});

test.each([
  [true, 'hint escape'],
  [false, 'escape'],
])('a game saved by the first release takes its mark (%s) from its run', async (isHinted, story) => {
  (await tell(story)).close();
  const steps = `${[...SOLUTION].join(' ')} !`;
  writeLocal(`game.${contentKey(level)}`, { version: 1, steps, position: 13, isHinted: false, updatedAt: 1 });
  const tab = openTab();
  await runs.list();
  tab.player.undo();
  tab.player.undo();
  tab.play('l');
  expect(runOf(tab.player).isHinted).toBe(isHinted);
});

test.each([
  ['escape @A @An @Ann', ['Ann']],
  ['escape @Ann again escape', ['Ann']],
  ['escape @Ann again escape @An @ @B @Bob', ['Ann', 'Bob']],
  ['escape @Ann reload escape @Bob', ['Ann', 'Bob']],
  ['escape @Ann undo l @Bob', ['Ann', 'Bob']],
  ['escape @Ann again undo @B @Bob', ['Ann', 'Bob']],
  ['escape @Ann again escape @Bob @Ann', ['Ann']],
  ['escape again escape @Bob', ['', 'Bob']],
  ['escape undo redo @Ann', ['Ann']],
  ['escape @Ann again reload @Bob undo @Cy', ['Ann']],
])('after "%s" the hall of fame names %j', async (story, names) => {
  await tell(story);
  expect((await entries()).map((run) => run.name).sort()).toEqual(names);
});

test('a name changed in one tab leaves the same escape of another tab alone', async () => {
  const [one, two] = [await tell('@Ann escape'), await tell('escape')];
  renameRun(one.player, 'Bob');
  expect(runOf(two.player).name).toBe('Ann');
  expect((await entries()).map((run) => run.name).sort()).toEqual(['Ann', 'Bob']);
});

test('an escape is listed although its twin was set aside', async () => {
  const run = runOf((await tell('escape')).player);
  await runs.write({ ...run, deletedAt: 1 }, run);
  await tell('escape');
  expect(await entries()).toHaveLength(1);
});
