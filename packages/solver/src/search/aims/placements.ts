import { scatter } from '../../engine/board.ts';
import { BLOCK, COLLECT } from '../../engine/traits.ts';
import { NEVER } from '../../tables/distances.ts';
import type { Placement } from './aim.ts';
import type { Supply } from './supply.ts';

/** Up to this size, every shape of a mass is tried. */
const LARGEST_SHAPE = 3;

const MOST_CELLS_TRIED = 1000;

/** Hands over the placements of one site, with a hash of the items worth hitting that it hits. */
export type Sites = Generator<readonly [hits: number, placements: Placement[]], void>;

/** Lists the ways to make something happen in a position. It reads traits, not kinds. */
export class Placements {
  private readonly codes: readonly number[];

  /** `isTarget` marks the items that are worth a blast. */
  constructor(
    private readonly supply: Supply,
    private readonly isTarget: (cell: number) => boolean,
    private readonly mostAnchors: number,
  ) {
    const { plain, becomes } = supply.board.floor.traits;
    const codes = supply.pieces.flatMap(({ code }) =>
      supply.canTurn(code) ? [code, becomes[code] ?? 0] : code,
    );
    this.codes = [...new Set(codes.map((code) => plain[code] ?? 0))];
  }

  *all(): Sites {
    const { traits } = this.supply.board.floor;
    for (const code of this.codes) {
      if (traits.criticalMass[code]) yield* this.masses(code);
      if (traits.chains[code]) yield* this.bombs(code);
      yield* this.contacts(code);
    }
    yield* this.donuts();
  }

  /** A critical mass. A pair may also be a row of three that is closed in the middle, which reaches further. */
  private *masses(code: number): Sites {
    const { supply } = this;
    const { traits, offsets } = supply.board.floor;
    const [size, strength] = [traits.criticalMass[code] ?? 0, traits.strength[code] ?? 0];
    if (size > supply.pieces.length) return;
    const cheapest = (cell: number) => supply.offersFor(cell, code)[0]?.cost ?? NEVER;
    const ready = supply.pieces.filter((piece) => traits.plain[piece.code] === code).length;
    const largest = Math.max(size, Math.min(ready, LARGEST_SHAPE));
    const seen = new Set<string>();
    for (const anchor of this.anchors(code, strength)) {
      const shapes = [[anchor]];
      for (const shape of shapes) {
        if (shape.length >= size) yield [this.hits(shape, strength), supply.fill(shape, code, 'mass')];
        if (shape.length >= largest) continue;
        const growth = shape
          .flatMap((cell) => offsets.map((offset) => cell + offset))
          .filter((cell) => !shape.includes(cell) && cheapest(cell) < NEVER)
          .sort((a, b) => cheapest(a) - cheapest(b));
        for (const cell of size > LARGEST_SHAPE ? growth.slice(0, 1) : growth) {
          const larger = [...shape, cell].sort((a, b) => a - b);
          if (seen.size < seen.add(larger.join()).size) shapes.push(larger);
        }
      }
    }
  }

  /** A piece that any blast sets off, with a donut beside it. */
  private *bombs(code: number): Sites {
    const { supply } = this;
    const { traits, offsets } = supply.board.floor;
    const strength = traits.strength[code] ?? 0;
    for (const cell of this.anchors(code, strength)) {
      const drops = offsets.map((offset) => cell + offset).filter((drop) => this.canStand(drop));
      yield [this.hits([cell], strength), drops.flatMap((drop) => supply.fill([cell], code, drop))];
    }
  }

  /** A piece next to an item that it annihilates. */
  private *contacts(code: number): Sites {
    const { supply } = this;
    const { board } = supply;
    const { traits, offsets, cells } = board.floor;
    for (const cell of cells) {
      if (!traits.annihilate(code, board.codeAt(cell)) || !this.isTarget(cell)) continue;
      const placements = offsets.flatMap((offset) => supply.fill([cell + offset], code, 'contact'));
      yield [scatter(cell), placements.filter(({ deliveries }) => deliveries[0]?.from !== cell)];
    }
  }

  /** A donut alone, or, where donuts are short, one with two or three pieces round it to be turned together. */
  private *donuts(): Sites {
    const { supply } = this;
    const { board } = supply;
    const { traits, offsets, cells } = board.floor;
    if (supply.donuts === 0) return;
    const turnable = supply.pieces.filter(({ code }) => supply.canTurn(code));
    const code = traits.plain[turnable[0]?.code ?? 0] ?? 0;
    // The pieces beyond the walls will want donuts too.
    const isShort = cells.filter((cell) => supply.canTurn(board.codeAt(cell))).length > supply.donuts;
    const walkTo = (cell: number) => supply.walks[cell] ?? NEVER;
    const drops = cells.filter((cell) => this.canStand(cell)).sort((a, b) => walkTo(a) - walkTo(b));
    for (const drop of drops.slice(0, 2 * this.mostAnchors)) {
      const hits = this.hits([drop], traits.strength[traits.donut] ?? 0);
      if (hits !== 0) yield [hits, [{ deliveries: [], trigger: drop, cost: walkTo(drop), turnings: 0 }]];
      if (!isShort || turnable.length < 2) continue;
      const sides = offsets.map((offset) => drop + offset).filter((cell) => this.canStand(cell));
      for (let subset = 1; subset < 1 << sides.length; subset++) {
        const around = sides.filter((_, index) => (subset >> index) & 1);
        if (around.length >= 2) yield [1, supply.fill(around, code, drop)];
      }
    }
  }

  private canStand(cell: number): boolean {
    const { board, walks } = this.supply;
    return (walks[cell] ?? NEVER) < NEVER && board.floor.isExit[cell] === 0 && board.touchAt(cell) !== BLOCK;
  }

  /** The cells from which such a piece hits a target, those nearest the way out first. */
  private anchors(code: number, strength: number): number[] {
    const { supply } = this;
    const { cells, traits } = supply.board.floor;
    const costOf = (cell: number) =>
      (supply.offersFor(cell, code)[0]?.cost ?? NEVER) +
      2 * (supply.stepsToExit[cell] ?? 0) * (traits.seconds[code] ?? 0);
    const costs = Int32Array.from(supply.board.floor.inside, (isInside, cell) =>
      isInside ? costOf(cell) : NEVER,
    );
    const near = cells
      .filter((cell) => (costs[cell] ?? NEVER) < NEVER)
      .sort((a, b) => (costs[a] ?? 0) - (costs[b] ?? 0));
    const anchors: number[] = [];
    for (const cell of near.slice(0, MOST_CELLS_TRIED)) {
      if (anchors.length < this.mostAnchors && this.hits([cell], strength) !== 0) anchors.push(cell);
    }
    return anchors;
  }

  private hits(sources: readonly number[], strength: number): number {
    const { board } = this.supply;
    const { floor } = board;
    let hash = 0;
    sources.forEach((source, index) => {
      for (const cell of floor.cellsWithin(source, strength)) {
        if ((floor.traits.durability[board.codeAt(cell)] ?? 0) > strength || !this.isTarget(cell)) continue;
        if (board.touchAt(cell) !== COLLECT && sources.includes(cell)) continue;
        if (sources.findIndex((other) => floor.distance(other, cell) <= strength) === index)
          hash ^= scatter(cell);
      }
    });
    return hash;
  }
}
