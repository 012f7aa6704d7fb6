import { DIRECTIONS } from '@critical-mass/core';
import { scatter, type Board } from '../engine/board.ts';
import { COMMANDS, DROP } from '../engine/rules.ts';
import { BLOCK } from '../engine/traits.ts';
import type { Guide } from '../problem.ts';
import { NEVER, stepsTo } from '../tables/distances.ts';
import { MENDING } from '../tuning.ts';
import { Heap } from './heap.ts';
import { Mover, NO_MOVE } from './moves.ts';
import { isExplosive } from './aims/promise.ts';

interface Node {
  readonly parent: Node | null;
  readonly move: number;
  /** The index of the deed to do next. */
  readonly next: number;
  /** Deeds left out, and deeds added. */
  readonly changes: number;
}

export interface Following {
  /** Whether the position may be part of the way through the guide. */
  readonly joinsAnywhere: boolean;
  /** Whether to look for the quickest way through the deeds, and not just any. */
  readonly isCareful: boolean;
  readonly limit: number;
  readonly nodes: number;
}

/** Takes a move, the deeds that it does, and the changes that it makes to the guide. */
type Offer = (move: number, done: number, changed: number) => void;

const NODES_BETWEEN_PAUSES = 64;

/** Does a guide's deeds in order, with whatever walks and waits they now need. */
export class Mender {
  /** The most deeds that a following from the first deed has done unchanged. */
  furthest = 0;
  private readonly mover: Mover;
  private readonly deeds: readonly { from: number; command: number; item: number; kind: string | null }[];

  constructor(first: Board, guide: Guide) {
    const { floor } = first;
    this.mover = new Mover(first);
    this.deeds = guide.deeds.map(({ from: cell, command: name, kind }) => {
      const isInside =
        cell.x >= 1 && cell.y >= 1 && cell.x <= floor.world.width && cell.y <= floor.world.height;
      const [from, command] = [isInside ? floor.indexOf(cell) : 0, COMMANDS.indexOf(name)];
      return { from, command, kind, item: from + (floor.offsets[command] ?? 0) };
    });
  }

  /** Yields as a pause. Returns the whole moves of an escape, if it finds one. */
  *follow(
    first: Board,
    { joinsAnywhere, isCareful, limit, nodes }: Following,
  ): Generator<null, number[] | undefined> {
    const { mover, deeds } = this;
    const { board } = mover;
    const frontier = new Heap<Node>();
    const earliest = new Map<number, number>();
    // Most places to join are wrong, and patching those that lie near the end must not starve the right one.
    const deedsPerChange = joinsAnywhere ? deeds.length : MENDING.deedsPerChange;
    const starts = joinsAnywhere ? [...deeds.keys(), deeds.length] : [0];
    for (const next of starts)
      frontier.add({ parent: null, move: NO_MOVE, next, changes: 0 }, isCareful ? 0 : -next);

    for (let count = 1, node; count <= nodes && (node = frontier.take()); count++) {
      if (count % NODES_BETWEEN_PAUSES === 0) yield null;
      const moves: number[] = [];
      for (let at: Node | null = node; at; at = at.parent) if (at.move !== NO_MOVE) moves.push(at.move);
      board.copy(first);
      let result = 'playing';
      for (const move of moves.reverse()) result = mover.play(move);
      if (board.clock >= limit) continue;
      if (result === 'escaped') return moves;
      const key = board.hash() ^ scatter(node.next);
      if (result !== 'playing' || (earliest.get(key) ?? Infinity) <= (isCareful ? board.clock : limit))
        continue;
      earliest.set(key, board.clock);
      if (!joinsAnywhere && node.changes === 0) this.furthest = Math.max(this.furthest, node.next);

      const [parent, { clock }] = [node, board];
      this.list(parent.next, isCareful, (move, done, changed) => {
        const [next, changes] = [parent.next + done, parent.changes + changed];
        if (changes > MENDING.mostChanges || (joinsAnywhere && changed > 0 && moves.length === 0)) return;
        frontier.add(
          { parent, move, next, changes },
          isCareful ? clock : changes * deedsPerChange - next + clock / limit,
        );
      });
    }
    return undefined;
  }

  private list(index: number, isCareful: boolean, offer: Offer): void {
    const { mover } = this;
    const { board, walks } = mover;
    const { floor } = board;
    const deed = this.deeds[index];
    const isLit = board.litCells.length > 0;
    mover.forecast();
    mover.explore();
    const ways = deed
      ? [deed]
      : floor.exits.flatMap((item) =>
          floor.offsets.map((offset, command) => ({ from: item - offset, command, item, kind: null })),
        );
    let isDone = false;
    for (const { from, command, item, kind } of ways) {
      if (walks.stepsTo(from) < 0 || !this.holds(item, kind)) continue;
      isDone = true;
      offer(mover.direct(from, command), Number(deed !== undefined), 0);
      if (isLit && deed && command !== DROP)
        for (const timed of mover.timed(from, command)) offer(timed, 1, 0);
    }
    if (isLit) {
      const { after } = mover;
      const steps = stepsTo(
        floor,
        floor.inside.map((isInside, cell) => Number(isInside === 1 && after.codeAt(cell) === 0)),
        deed ? [deed.from] : floor.exits,
      );
      const move = mover.sitOut((cell) => steps[cell] ?? NEVER);
      if (move !== NO_MOVE) offer(move, 0, 0);
    }
    if (isCareful) {
      this.layTrain(index, offer);
      return;
    }
    if (isDone) return;
    if (deed) offer(NO_MOVE, 1, 1);
    if (!isLit && !ways.some(({ from }) => walks.stepsTo(from) >= 0))
      this.clearWay((move) => offer(move, 0, 1));
  }

  /** Spare donuts, dropped one after another on the way to a drop, light its fuse sooner. */
  private layTrain(index: number, offer: Offer): void {
    const { mover, deeds } = this;
    const { board, walks } = mover;
    const { offsets, traits } = board.floor;
    const deed = deeds[index];
    if (deed?.command !== DROP || !traits.chains[traits.donut]) return;
    const spare = board.donuts - deeds.slice(index).filter(({ command }) => command === DROP).length;
    let cells = [deed.from];
    for (let length = 1; length <= Math.min(spare, MENDING.longestTrain); length++) {
      const steps = walks.stepsTo(deed.from) - length;
      const before = cells.flatMap((cell) => offsets.map((offset) => cell + offset));
      cells = [...new Set(before)].filter((cell) => steps >= 0 && walks.stepsTo(cell) === steps);
      // A train that has been begun goes on from the next cell.
      const isBegun = board.dueAt(board.homer) > 0;
      if (!isBegun || steps === 1) for (const cell of cells) offer(mover.direct(cell, DROP), 0, 0);
    }
  }

  /** Whether a cell has what a deed expects, or what a blast may yet turn into it. */
  private holds(cell: number, id: string | null): boolean {
    const { board } = this.mover;
    const kind = board.kindAt(cell);
    return (kind?.id ?? null) === id || (board.litCells.length > 0 && id !== null && kind?.becomes === id);
  }

  /** The pushes and drinks that might open the way, for when something new blocks it. */
  private clearWay(offer: (move: number) => void): void {
    const { board, walks, rules } = this.mover;
    const { offsets, traits } = board.floor;
    for (const cell of walks.cells.subarray(0, walks.count)) {
      DIRECTIONS.forEach((_, direction) => {
        const offset = offsets[direction] ?? 0;
        const item = cell + offset;
        if (
          board.codeAt(item) === 0 ||
          isExplosive(traits, board.codeAt(item)) ||
          !rules.canEnter(item, offset)
        )
          return;
        const hidesFloor = offsets.some(
          (side) => walks.stepsTo(item + side) < 0 && board.touchAt(item + side) !== BLOCK,
        );
        if (hidesFloor) offer(this.mover.direct(cell, direction));
      });
    }
  }
}
