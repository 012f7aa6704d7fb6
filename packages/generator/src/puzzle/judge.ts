import { STANDARD_RULES } from '@critical-mass/core';
import { butFirst, Chart, first, opposite, type Cells } from './chart.ts';
import { traceEscape, type Escape } from './escape.ts';
import { DROPPING, Frontier, NO_NODE, STEP } from './frontier.ts';
import type { Layout } from './layout.ts';
import { SceneTable } from './scene-table.ts';
import { DONUT_FUSE, Scene } from './scene.ts';
import { DRINK, DROP, SHIFT, type Tricks } from './tricks.ts';

const [PUSH_SECONDS, BEER_SECONDS] = [5, 30];
const NODES_A_SCENE = 6;
/** More than one node can add, in nodes or in scenes. */
const MARGIN = 200;
/** Setting a search up takes as long as this many nodes. */
const SETUP_WORK = 150;

export interface Question {
  readonly barred?: Tricks;
  /** In seconds. */
  readonly within?: number;
}

/**
 * An exhaustive solver for small rooms: Dijkstra's search, over all of Homer's cells at once. It has no heuristic and no
 * weight, so there is nothing in it to tune. A `patient` judge takes it that Homer only waits while his donut burns:
 * that is far quicker, but in a room with a donut its answers are guesses.
 */
export class Judge {
  /** The nodes of all searches so far. */
  work = 0;
  private readonly table: SceneTable;
  private readonly frontier: Frontier;
  /** The node that is being expanded. */
  private node = NO_NODE;

  constructor(
    mostScenes: number,
    private readonly isPatient: boolean,
  ) {
    this.table = new SceneTable(mostScenes + MARGIN);
    this.frontier = new Frontier(mostScenes * NODES_A_SCENE + MARGIN);
  }

  /** The quickest escape; null if there is none; and `undecided` if the room has too many positions. */
  solve(
    layout: Layout,
    { barred = 0, within = STANDARD_RULES.timeLimit }: Question = {},
  ): Escape | null | 'undecided' {
    const scene = new Scene(new Chart(layout), barred);
    scene.carried = layout.donuts;
    this.table.clear();
    this.frontier.clear();
    this.frontier.add(NO_NODE, STEP, 0, this.table.numberOf(scene), scene.chart.homer, 0);
    const answer = this.search(scene, within);
    this.work += SETUP_WORK + this.frontier.size;
    return answer;
  }

  private search(scene: Scene, within: number): Escape | null | 'undecided' {
    const { table, frontier } = this;
    while ((this.node = frontier.take()) !== NO_NODE && frontier.time <= within) {
      const number = frontier.scenes[this.node] ?? 0;
      const homers = table.unvisited(number, frontier.homers[this.node] ?? 0);
      if (homers === 0) continue;
      if (homers & scene.chart.exit) return traceEscape(frontier, table, scene, this.node);
      table.visit(number, homers);
      this.expand(scene, number, homers);
      if (
        scene.hasOverflowed ||
        table.size + MARGIN > table.capacity ||
        frontier.size + MARGIN > frontier.capacity
      )
        return 'undecided';
    }
    return null;
  }

  private expand(scene: Scene, number: number, homers: Cells): void {
    const { table } = this;
    const { chart, barred } = scene;
    table.load(number, scene);
    const { free, loose, donut, isBurning } = scene;
    const near = chart.around(homers);
    const beers = barred & DRINK ? 0 : near & scene.fixtures & chart.beers;
    const mayDrop = scene.carried > 0 && (barred & DROP) === 0;

    // Homer is out before any blast of that second.
    if (near & free & chart.exit) this.reach(STEP, 1, number, chart.exit, 0);
    else if (isBurning) this.arrive(scene, STEP, 1, near & free & ~scene.pass(1, false));
    else this.reach(STEP, 1, number, near & free, 0);

    for (let rest = near & loose; rest !== 0; rest = butFirst(rest)) {
      const piece = first(rest);
      for (let direction = 0; direction < 4; direction++) {
        const from = chart.beside(piece, opposite(direction)) & homers;
        if (from === 0 || (chart.beside(piece, direction) & free) === 0) continue;
        table.load(number, scene);
        this.push(scene, from, piece, direction);
      }
    }
    for (let rest = beers; rest !== 0; rest = butFirst(rest)) {
      table.load(number, scene);
      scene.fixtures &= ~first(rest);
      scene.shown |= DRINK;
      this.arrive(scene, STEP, BEER_SECONDS, first(rest) & ~scene.wait(BEER_SECONDS));
    }
    if (near & donut) {
      table.load(number, scene);
      scene.donut = scene.donutFuse = 0;
      scene.carried = 1;
      this.arrive(scene, STEP, 1, donut & ~scene.pass(1, false));
    }
    const spots = !mayDrop ? 0 : !this.isPatient ? homers : isBurning ? 0 : homers & chart.around(loose);
    for (let rest = spots; rest !== 0; rest = butFirst(rest)) {
      table.load(number, scene);
      this.drop(scene, first(rest));
    }
  }

  private push(scene: Scene, from: Cells, piece: Cells, direction: number): void {
    if (scene.wait(PUSH_SECONDS - 1) & from) return;
    if (scene.crates & piece) scene.shown |= SHIFT;
    // A blast may have taken the piece meanwhile.
    if (scene.loose & piece) scene.move(piece, scene.chart.beside(piece, direction));
    this.arrive(scene, direction, PUSH_SECONDS, piece & ~scene.pass(1, true));
  }

  private drop(scene: Scene, cell: Cells): void {
    scene.carried = 0;
    scene.donut = cell;
    scene.donutFuse = DONUT_FUSE;
    scene.shown |= DROP;
    if (!this.isPatient) this.arrive(scene, DROPPING, 0, cell);
    else {
      const shelter = scene.chart.flood(cell, scene.free & ~scene.chart.exit);
      this.arrive(scene, DROPPING, DONUT_FUSE, shelter & ~scene.wait(DONUT_FUSE));
    }
  }

  private arrive(scene: Scene, move: number, seconds: number, homers: Cells): void {
    if (homers === 0 || scene.shown & scene.barred || scene.isHopeless) return;
    this.reach(move, seconds, this.table.numberOf(scene), homers, scene.shown);
  }

  private reach(move: number, seconds: number, number: number, homers: Cells, shown: Tricks): void {
    const { frontier, node } = this;
    const fresh = this.table.unvisited(number, homers);
    if (fresh !== 0) frontier.add(node, move, seconds, number, fresh, shown | (frontier.shown[node] ?? 0));
  }
}
