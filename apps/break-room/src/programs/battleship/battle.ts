import { Random } from '@critical-mass/random';
import { CELLS, cellsOf, randomFleet, type Fleet } from './fleet.ts';
import { chooseShot } from './shooter.ts';
import { calmWaters, fireAt, isDefeated, type Waters } from './waters.ts';

export interface Battle {
  readonly seed: number;
  readonly own: Waters;
  readonly enemy: Waters;
}

export const newBattle = (seed: number, fleet: Fleet): Battle => ({
  seed,
  own: calmWaters(fleet),
  enemy: calmWaters(randomFleet(new Random(seed))),
});

export function outcomeOf({ own, enemy }: Battle): 'win' | 'loss' | undefined {
  if (isDefeated(enemy)) return 'win';
  return isDefeated(own) ? 'loss' : undefined;
}

/** The player's shot and the computer's answer. A shot that is not allowed changes nothing. */
export function exchangeFire(battle: Battle, cell: number): Battle {
  const enemy = fireAt(battle.enemy, cell);
  if (outcomeOf(battle) || enemy === battle.enemy) return battle;
  if (isDefeated(enemy)) return { ...battle, enemy };
  const answer = chooseShot(battle.own.chart, new Random(battle.seed, enemy.shots.length));
  return { ...battle, enemy, own: fireAt(battle.own, answer) };
}

/** The cells of ships that have not been hit. */
const intactCells = ({ fleet, chart }: Waters) =>
  fleet.flatMap((ship) => cellsOf(ship)).filter((cell) => chart.marks[cell] === 'unknown').length;

export const scoreOf = ({ own, enemy }: Battle) => CELLS.length - enemy.shots.length + intactCells(own);
