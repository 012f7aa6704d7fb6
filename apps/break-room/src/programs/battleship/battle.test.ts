import { Random } from '@critical-mass/random';
import { expect, it } from 'vitest';
import { exchangeFire, newBattle, outcomeOf, scoreOf } from './battle.ts';
import { CELLS, cellsOf, nameOf, randomFleet, shipAt } from './fleet.ts';
import { calmWaters, fireAt } from './waters.ts';

const start = newBattle(1, randomFleet(new Random(2)));
const targets = start.enemy.fleet.flatMap((ship) => cellsOf(ship));

it('tells a miss, a hit and a sinking, and rules out the cells round a wreck', () => {
  const waters = [2, 0, 1].reduce(fireAt, calmWaters([{ kind: 'destroyer', x: 0, y: 0, isDown: false }]));
  const marked = (mark) => CELLS.filter((cell) => waters.chart.marks[cell] === mark).map(nameOf);
  expect(waters.shots.map(({ result }) => result)).toEqual(['miss', 'hit', 'sunk']);
  expect(['miss', 'sunk', 'clear'].map(marked)).toEqual([['C1'], ['A1', 'B1'], ['A2', 'B2', 'C2']]);
  expect(waters.chart.afloat).not.toContain('destroyer');
  for (const cell of [0, 2, 10, 100]) expect(fireAt(waters, cell)).toBe(waters);
});

it('gives the computer no shot for a refused one', () => {
  const battle = exchangeFire(start, 0);
  expect(battle.own.shots).toHaveLength(1);
  expect(exchangeFire(battle, 0)).toBe(battle);
});

it('is won by the last hit, which gets no answer, and scores few shots and little damage', () => {
  expect(outcomeOf(targets.slice(1).reduce(exchangeFire, start))).toBeUndefined();
  const won = targets.reduce(exchangeFire, start);
  const damage = won.own.shots.filter(({ result }) => result !== 'miss').length;
  expect(outcomeOf(won)).toBe('win');
  expect(won.own.shots).toHaveLength(16);
  expect(scoreOf(won)).toBe(100 - 17 + (17 - damage));
});

it('is lost with the last ship, after which nobody fires', () => {
  const lost = CELLS.filter((cell) => !shipAt(start.enemy.fleet, cell)).reduce(exchangeFire, start);
  expect(outcomeOf(lost)).toBe('loss');
  expect(lost.own.chart.marks.filter((mark) => mark === 'sunk')).toHaveLength(17);
  expect(exchangeFire(lost, targets[0])).toBe(lost);
});
