import { DIRECTIONS, type Command } from '@critical-mass/core';
import { butFirst, first, opposite, type Cells } from './chart.ts';
import { DROPPING, STEP, type Frontier } from './frontier.ts';
import type { SceneTable } from './scene-table.ts';
import type { Scene } from './scene.ts';
import type { Tricks } from './tricks.ts';

export interface Escape {
  readonly time: number;
  readonly commands: readonly Command[];
  readonly shown: Tricks;
  /** The same, split by the moves that first show them. */
  readonly firsts: readonly Tricks[];
  /** How often the pushing begins anew, with another piece or direction. */
  readonly runs: number;
  /** How many pushes of a planet are open to Homer at those moments, and never made. */
  readonly wrongPushes: number;
  /** How many scenes could be reached in less time. */
  readonly scenes: number;
}

const pushOf = (piece: Cells, direction: number) => Math.clz32(piece) * 4 + direction;

/** Follows the parents back from a node on the exit, choosing one of Homer's cells at each. It overwrites `scene`. */
export function traceEscape(frontier: Frontier, table: SceneTable, scene: Scene, last: number): Escape {
  const { parents, moves, homers, scenes, shown, time } = frontier;
  const { chart } = scene;
  const [commands, firsts, open, made]: [Command[], Tricks[], number[], Set<number>] = [
    [],
    [],
    [],
    new Set(),
  ];
  let [cell, runs] = [chart.exit, 0];
  for (let node = last; node > 0; node = parents[node] ?? 0) {
    const [move, parent] = [moves[node] ?? STEP, parents[node] ?? 0];
    const cameBy = (direction: number) => chart.beside(cell, opposite(direction)) & (homers[parent] ?? 0);
    const direction = move === STEP ? DIRECTIONS.findIndex((_, each) => cameBy(each)) : move;
    commands.push(DIRECTIONS[direction] ?? 'drop');
    if (shown[node] !== shown[parent]) firsts.push((shown[node] ?? 0) & ~(shown[parent] ?? 0));
    if (move < STEP) made.add(pushOf(cell, move));
    if (move !== DROPPING) cell = cameBy(direction);
    if (move >= STEP || moves[parent] === move) continue;
    runs++;
    table.load(scenes[parent] ?? 0, scene);
    if (!scene.isBurning) open.push(...planetPushes(scene, cell));
  }
  const wrongPushes = new Set(open.filter((push) => !made.has(push))).size;
  return {
    time,
    commands: commands.reverse(),
    shown: shown[last] ?? 0,
    firsts,
    runs,
    wrongPushes,
    scenes: table.size,
  };
}

function planetPushes({ chart, free, jupiters, saturns }: Scene, homer: Cells): number[] {
  const reach = chart.flood(homer, free);
  const pushes = [];
  for (let rest = jupiters | saturns; rest !== 0; rest = butFirst(rest)) {
    const piece = first(rest);
    for (let direction = 0; direction < 4; direction++) {
      if (chart.beside(piece, opposite(direction)) & reach && chart.beside(piece, direction) & free)
        pushes.push(pushOf(piece, direction));
    }
  }
  return pushes;
}
