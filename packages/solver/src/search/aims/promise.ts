import { scatter, type Board } from '../../engine/board.ts';
import type { Traits } from '../../engine/traits.ts';
import type { Physics } from '../../proofs/physics.ts';
import { Chambers } from '../../tables/chambers.ts';
import { PROMISE } from '../../tuning.ts';

/** How good a position looks, by what is left to break and what is left to break it with. */
export interface Appraisal {
  /** The same for all positions of one class: the chambers opened, and the material kept. */
  readonly classKey: number;
  readonly chambersKey: number;
  /** The same for positions that differ only in where the crates and Homer are. */
  readonly looksKey: number;
  readonly walls: number;
  /** Less is better. */
  readonly rank: number;
}

/** Whether a kind can give a blast, or turn into one that can. Donuts aside. */
export function isExplosive(traits: Traits, code: number): boolean {
  const explodes = (each: number) => (traits.criticalMass[each] ?? 0) + (traits.chains[each] ?? 0) > 0;
  return traits.plain[code] !== traits.donut && (explodes(code) || explodes(traits.becomes[code] ?? 0));
}

export class Appraiser {
  readonly chambers: Chambers;
  private readonly isPiece: boolean[];
  private readonly cells: readonly number[];

  constructor(
    first: Board,
    private readonly physics: Physics,
  ) {
    const { traits, cells } = first.floor;
    const isPermanent = traits.kinds.map((kind) => physics.isPermanent(kind));
    this.chambers = new Chambers(first, (code) => isPermanent[code] === true);
    this.isPiece = traits.kinds.map((_, code) => isExplosive(traits, code));
    this.cells = cells.filter((cell) => !isPermanent[first.codeAt(cell)]);
  }

  appraise(board: Board): Appraisal {
    const { chambers, isPiece } = this;
    const { traits, exits } = board.floor;
    const chambersKey = chambers.explore(board);
    const walls = chambers.wallsToExit(board);
    let [pieces, ready, donuts, inReach, outOfReach] = [0, 0, board.donuts, 0, 0];
    let [materialKey, looksKey] = [0, 0];
    for (const cell of this.cells) {
      const code = board.codeAt(cell);
      if (code === 0) continue;
      const isDonut = traits.plain[code] === traits.donut;
      if (isDonut || isPiece[code] || this.physics.isWall(traits.kinds[code]))
        looksKey ^= scatter(cell * 128 + code);
      if (isDonut) donuts++;
      else if (!isPiece[code]) continue;
      else {
        pieces++;
        if (traits.becomes[code] === 0) ready++;
        materialKey = (materialKey + scatter(code)) | 0;
      }
      if (!this.isTouched(board, cell)) outOfReach++;
      else if (!isDonut) inReach++;
    }
    const isOut = exits.some((exit) => chambers.isReached[exit] === 1);
    const rank =
      PROMISE.wall * walls +
      PROMISE.piece * pieces +
      PROMISE.readyPiece * ready +
      PROMISE.donut * Math.min(donuts, PROMISE.donutsThatCount) +
      PROMISE.outOfReach * outOfReach +
      PROMISE.missingPiece * Math.max(0, 2 * walls - pieces) +
      PROMISE.missingTurning * Math.max(0, 2 * walls - ready - donuts) +
      (this.physics.isTame && walls > 0 && inReach < 2 ? PROMISE.stuck : 0) +
      (isOut ? PROMISE.exitInReach : 0);
    const classKey = scatter(materialKey + donuts + (walls << 12)) ^ chambersKey;
    return { classKey, chambersKey, looksKey: looksKey ^ classKey, walls, rank };
  }

  /** Whether Homer can get to or beside a cell, by the last appraisal. */
  isTouched({ floor }: Board, cell: number): boolean {
    return floor.offsets.some((offset) => this.chambers.isReached[cell + offset] === 1);
  }
}
