import type { Board } from '../engine/board.ts';
import { packItem } from '../engine/floor.ts';
import { groundWhere, NEVER, stepsTo } from '../tables/distances.ts';
import type { PairCosts } from './pair-costs.ts';
import type { Physics } from './physics.ts';

/** Longer lists would cost more, in time and memory, than they save. */
const MOST_PIECES = 8;
const MOST_TARGETS = 16;
const MOST_EXIT_MAPS = 500;

/** What the bound needs to know about the unlit items of a position. */
export interface Survey {
  readonly isOpen: boolean;
  readonly wallsIntact: boolean;
  readonly donuts: number;
  /** The fissile pieces, packed; null if there are too many. */
  readonly pieces: readonly number[] | null;
  /** Every item that is not a wall or a donut, packed; null if there are too many. */
  readonly targets: readonly number[] | null;
  /** The fewest pushes that bring any piece to a door and any piece near it, with no breakable wall. */
  readonly pushes: number;
  /** Steps to an exit past the present walls, if a door is open and too few pieces are left to break one. */
  readonly finalSteps: Int32Array | undefined;
}

export class Surveyor {
  private readonly walls: readonly number[];
  private readonly others: readonly number[];
  private readonly exitMaps = new Map<string, Int32Array>();

  constructor(
    private readonly board: Board,
    private readonly physics: Physics,
    private readonly withoutWalls: PairCosts,
  ) {
    const { cells, isExit } = board.floor;
    this.others = cells.filter((cell) => isExit[cell] === 1 || !physics.isPermanent(board.kindAt(cell)));
    this.walls = this.others.filter((cell) => physics.isWall(board.kindAt(cell)));
  }

  survey(): Survey {
    const { board, physics } = this;
    const { floor, layout } = board;
    const pieces: number[] = [];
    const targets: number[] = [];
    let [donuts, standing, toDoor, toPartner] = [0, 0, NEVER, NEVER];
    for (const cell of this.others) {
      const code = floor.traits.plain[layout[cell] ?? 0] ?? 0;
      const kind = floor.traits.kinds[code];
      if (!kind) continue;
      if (kind === physics.donut) donuts++;
      else if (kind.touch === 'block' && physics.isWall(kind)) standing++;
      else targets.push(packItem(cell, code));
      if (kind.criticalMass === null) continue;
      pieces.push(packItem(cell, code));
      toDoor = Math.min(toDoor, this.withoutWalls.toDoor[cell] ?? 0);
      toPartner = Math.min(toPartner, this.withoutWalls.toPartner[cell] ?? 0);
    }
    const isOpen = floor.exits.some((exit) => board.kindAt(exit)?.id !== 'door');
    return {
      isOpen,
      wallsIntact: standing === this.walls.length,
      donuts,
      // Copies, as a list that has been pushed to keeps spare room.
      pieces: pieces.length <= MOST_PIECES ? pieces.slice() : null,
      targets: targets.length <= MOST_TARGETS ? targets.slice() : null,
      pushes: toDoor + toPartner,
      finalSteps: physics.isTame && isOpen && pieces.length < 2 ? this.exitMap() : undefined,
    };
  }

  private exitMap(): Int32Array | undefined {
    const { board, physics, exitMaps } = this;
    const { floor } = board;
    const fallen = this.walls.filter((cell) => !physics.isWall(board.kindAt(cell))).join();
    if (!exitMaps.has(fallen) && exitMaps.size < MOST_EXIT_MAPS) {
      const ground = groundWhere(floor, (cell) => !physics.isWall(board.kindAt(cell)));
      const openExits = floor.exits.filter((exit) => ground[exit] === 1);
      exitMaps.set(fallen, stepsTo(floor, ground, openExits));
    }
    return exitMaps.get(fallen);
  }
}
