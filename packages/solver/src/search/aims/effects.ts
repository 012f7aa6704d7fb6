import type { Board } from '../../engine/board.ts';
import { PackedRules } from '../../engine/rules.ts';
import { BLOCK, COLLECT } from '../../engine/traits.ts';
import { MOST } from '../../tuning.ts';
import type { Aim, Placement } from './aim.ts';
import { isExplosive, type Appraisal, type Appraiser } from './promise.ts';

export type Effect = Pick<Aim, 'results' | 'outcome'>;

/** Tries out placements in one position, as if their pieces were there already. */
export class Effects {
  readonly here: Appraisal;
  /** 1 for each cell that Homer can get to with no blast. */
  readonly isReached: Uint8Array;
  /** 1 for each item that is worth a blast. */
  readonly isTarget: Uint8Array;
  private readonly rules: PackedRules;

  constructor(
    private readonly before: Board,
    private readonly appraiser: Appraiser,
  ) {
    const { traits, cells, size } = before.floor;
    this.rules = new PackedRules(before.clone());
    this.here = appraiser.appraise(before);
    this.isReached = appraiser.chambers.isReached.slice();
    this.isTarget = new Uint8Array(size);
    for (const cell of cells) {
      const [code, touch] = [before.codeAt(cell), before.touchAt(cell)];
      const reacts = touch === COLLECT || isExplosive(traits, code);
      if (code !== 0 && (touch === BLOCK || reacts || this.isReached[cell] === 0)) this.isTarget[cell] = 1;
    }
  }

  /** Null if it changes nothing that matters, or does what is ruled out. */
  of({ deliveries, trigger, turnings }: Placement): Effect | null {
    const { before } = this;
    const board = this.rules.board.copy(before);
    const { traits, cells } = board.floor;
    for (const { from } of deliveries) board.put(from, 0);
    for (const { from, to, code } of deliveries) {
      const own = before.codeAt(from);
      board.put(to, traits.plain[own] === code ? own : (traits.becomes[own] ?? 0));
    }
    if (typeof trigger === 'number') board.put(trigger, traits.donut, board.clock + 1);
    board.donuts -= turnings + Number(typeof trigger === 'number');
    if (!this.rules.burn(deliveries.map(({ to }) => to))) return null;

    const isOwn = (cell: number) => deliveries.some(({ from, to }) => from === cell || to === cell);
    const changed = cells.filter(
      (cell) => board.codes[cell] !== before.codes[cell] && this.isTarget[cell] === 1 && !isOwn(cell),
    );
    const walls = changed.filter((cell) => before.touchAt(cell) === BLOCK);
    const turned = deliveries.filter(
      ({ to, code }) => board.codeAt(to) !== 0 && traits.plain[board.codeAt(to)] !== code,
    );
    const signs = (walls.length > 0 ? walls : changed).slice(0, MOST.results);
    const results = [...signs, ...turned.map(({ to }) => to)];
    if (results.length === 0) return null;
    const outcome = this.appraiser.appraise(board);
    // A lone donut that opens nothing is left to the searches that have a use for it.
    const opensNothing = outcome.chambersKey === this.here.chambersKey && outcome.walls === this.here.walls;
    if (deliveries.length === 0 && opensNothing && changed.length < 2) return null;
    return {
      outcome,
      results: results.map((cell) => [cell, traits.plain[board.codeAt(cell)] ?? 0] as const),
    };
  }
}
