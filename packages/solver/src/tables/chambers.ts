import { scatter, type Board } from '../engine/board.ts';
import { BLOCK, EMPTY, PUSH } from '../engine/traits.ts';

/** A smaller patch of floor is a nook, not a chamber. */
const LEAST_CELLS = 3;
const UNSEEN = 0xffff;

/** The patches of floor into which a room's walls and items divide it at first, and which of them Homer can get to. */
export class Chambers {
  /** 1 for each cell that `explore` reached. */
  readonly isReached: Uint8Array;
  private readonly keys: Int32Array;
  private readonly queue: Int16Array;
  private readonly walls: Uint16Array;

  /** `isPermanent` is by code. */
  constructor(
    first: Board,
    private readonly isPermanent: (code: number) => boolean,
  ) {
    const { size, cells, offsets, inside } = first.floor;
    this.isReached = new Uint8Array(size);
    this.walls = new Uint16Array(size);
    const isSeen = new Uint8Array(size);
    this.keys = new Int32Array(size);
    this.queue = new Int16Array(size);
    for (const start of cells) {
      if (first.codeAt(start) !== 0 || isSeen[start] === 1) continue;
      const chamber = new Set([start]);
      for (const cell of chamber) {
        isSeen[cell] = 1;
        for (const offset of offsets) {
          if (inside[cell + offset] === 1 && first.codeAt(cell + offset) === 0) chamber.add(cell + offset);
        }
      }
      // One cell stands for the chamber, as one that is entered at all is soon reached throughout.
      if (chamber.size >= LEAST_CELLS) this.keys[[...chamber][chamber.size >> 1] ?? start] = scatter(start);
    }
  }

  /** Floods from Homer, through whatever can be pushed or taken with no blast. Returns a hash of the chambers reached. */
  explore(board: Board): number {
    const { isReached, queue, keys } = this;
    const { offsets, inside } = board.floor;
    isReached.fill(0);
    isReached[board.homer] = 1;
    queue[0] = board.homer;
    let hash = 0;
    for (let index = 0, count = 1; index < count; index++) {
      const cell = queue[index] ?? 0;
      hash ^= keys[cell] ?? 0;
      for (const offset of offsets) {
        const next = cell + offset;
        if (isReached[next] === 1 || inside[next] === 0) continue;
        const touch = board.touchAt(next);
        if (touch === BLOCK) continue;
        if (touch === PUSH && board.touchAt(next + offset) !== EMPTY && isReached[next + offset] === 0)
          continue;
        isReached[next] = 1;
        queue[count++] = next;
      }
    }
    return hash;
  }

  /** The fewest cells of wall, the door included, between Homer and an exit; Infinity if permanent ones bar the way. */
  wallsToExit(board: Board): number {
    const walls = this.countWalls(board, [board.homer]);
    const least = Math.min(...board.floor.exits.map((exit) => walls[exit] ?? UNSEEN));
    return least === UNSEEN ? Infinity : least;
  }

  /** The cells of wall on some way out that has the fewest. */
  wallsOnTheWay(board: Board): number[] {
    const { cells, exits } = board.floor;
    const total = this.wallsToExit(board);
    const fromHomer = this.walls.slice();
    const fromExit = this.countWalls(board, exits);
    return cells.filter(
      (cell) => board.touchAt(cell) === BLOCK && (fromHomer[cell] ?? 0) + (fromExit[cell] ?? 0) - 1 <= total,
    );
  }

  /** For each cell, the fewest cells of wall on a way to it, both ends included. */
  private countWalls(board: Board, sources: readonly number[]): Uint16Array {
    const { walls } = this;
    const { offsets, inside } = board.floor;
    let [layer, beyond] = [[] as number[], [] as number[]];
    const visit = (cell: number, count: number) => {
      const isWall = board.touchAt(cell) === BLOCK;
      if (isWall && this.isPermanent(board.codeAt(cell))) return;
      walls[cell] = count + Number(isWall);
      (isWall ? beyond : layer).push(cell);
    };
    walls.fill(UNSEEN);
    for (const cell of sources) visit(cell, 0);
    for (let count = 0; layer.length + beyond.length > 0; count++, [layer, beyond] = [beyond, []]) {
      for (const cell of layer) {
        for (const offset of offsets)
          if (walls[cell + offset] === UNSEEN && inside[cell + offset] === 1) visit(cell + offset, count);
      }
    }
    return walls;
  }
}
