import { butFirst, DOWN, first, RIGHT, type Cells, type Chart } from './chart.ts';
import {
  KNOCK_ON,
  OPEN,
  SACRIFICE,
  SMASH,
  TIE,
  TRIPLE,
  TURN,
  TURN_SEVERAL,
  VANISH,
  type Tricks,
} from './tricks.ts';

const PLANET_FUSE = 5;
export const DONUT_FUSE = 20;

/** How many numbers `save` writes. */
export const SCENE_WORDS = 8;

/**
 * A position without Homer, under the standard kinds and with at most one donut, and the reactions in it.
 * A barred reaction does not take place: a wall stands, or a Saturn stays as it is. Up to that moment the rules are the true
 * ones, so if there is then no escape, every true escape has that trick, and has a use for it.
 */
export class Scene {
  jupiters: Cells = 0;
  saturns: Cells = 0;
  crates: Cells = 0;
  /** The door, inner walls and beers that are still there. */
  fixtures: Cells = 0;
  donut: Cells = 0;
  /** The seconds left on the donut's fuse, and 0 if it is not lit. */
  donutFuse = 0;
  carried = 0;
  /** Lit planets, by fuse: those that explode first, and the others. */
  private soon: Cells = 0;
  private soonFuse = 0;
  private later: Cells = 0;
  private laterFuse = 0;
  /** The tricks since the last `load`. */
  shown: Tricks = 0;
  /** A third fuse has been lit, which this form cannot hold. */
  hasOverflowed = false;

  constructor(
    readonly chart: Chart,
    readonly barred: Tricks,
  ) {
    this.jupiters = chart.jupiters;
    this.saturns = chart.saturns;
    this.crates = chart.crates;
    this.fixtures = chart.exit | chart.walls | chart.beers;
    this.donut = chart.donut;
  }

  get loose(): Cells {
    return this.jupiters | this.saturns | this.crates;
  }

  get free(): Cells {
    return this.chart.all & ~(this.loose | this.fixtures | this.donut);
  }

  get isBurning(): boolean {
    return this.soon !== 0 || this.donutFuse > 0;
  }

  /** Whether the planets that are left can no longer break the door. */
  get isHopeless(): boolean {
    const { chart, jupiters, saturns } = this;
    if ((this.fixtures & chart.exit) === 0) return false;
    if (((jupiters | saturns) & chart.live) === 0) return true;
    if (this.soon !== 0) return false;
    const mayTurn = this.carried > 0 || this.donut !== 0;
    return butFirst(mayTurn ? jupiters | saturns : jupiters) === 0 && butFirst(butFirst(saturns)) === 0;
  }

  save(words: Int32Array, at: number): void {
    words[at] = this.jupiters;
    words[at + 1] = this.saturns;
    words[at + 2] = this.crates;
    words[at + 3] = this.fixtures;
    words[at + 4] = this.donut;
    words[at + 5] = this.soon;
    words[at + 6] = this.later;
    words[at + 7] = this.soonFuse | (this.laterFuse << 4) | (this.carried << 8) | (this.donutFuse << 12);
  }

  load(words: Int32Array, at: number): void {
    this.jupiters = words[at] ?? 0;
    this.saturns = words[at + 1] ?? 0;
    this.crates = words[at + 2] ?? 0;
    this.fixtures = words[at + 3] ?? 0;
    this.donut = words[at + 4] ?? 0;
    this.soon = words[at + 5] ?? 0;
    this.later = words[at + 6] ?? 0;
    const counts = words[at + 7] ?? 0;
    this.soonFuse = counts & 15;
    this.laterFuse = (counts >> 4) & 15;
    this.carried = (counts >> 8) & 15;
    this.donutFuse = counts >> 12;
    this.shown = 0;
  }

  move(from: Cells, to: Cells): void {
    const both = from | to;
    if (this.jupiters & from) this.jupiters ^= both;
    else if (this.saturns & from) this.saturns ^= both;
    else this.crates ^= both;
    if (this.soon & from) this.soon ^= both;
    else if (this.later & from) this.later ^= both;
  }

  /** Lets seconds pass in which nothing is moved. Gives the cells that a blast hits. */
  wait(seconds: number): Cells {
    let hit = 0;
    for (let left = seconds; left > 0 && this.isBurning;) {
      const span = Math.min(left, this.soonFuse || left, this.donutFuse || left);
      hit |= this.pass(span, false);
      left -= span;
    }
    return hit;
  }

  /** Lets seconds pass, in the last of which alone anything happens. Gives the cells that a blast hits. */
  pass(seconds: number, hasMoved: boolean): Cells {
    const isDonutDue = this.donutFuse === seconds;
    if (this.donutFuse > 0) this.donutFuse -= seconds;
    if (this.soon !== 0) this.soonFuse -= seconds;
    if (this.later !== 0) this.laterFuse -= seconds;
    if (hasMoved) this.ignite();
    const planets = this.soonFuse === 0 ? this.soon : 0;
    const hit = planets !== 0 || isDonutDue ? this.explode(planets, isDonutDue) : 0;
    if (hit !== 0) this.ignite();
    if (planets !== 0 && this.soon !== 0) this.shown |= KNOCK_ON;
    if (hit !== 0 || hasMoved) this.annihilate();
    return hit;
  }

  private ignite(): void {
    this.igniteGroups(this.jupiters, false);
    if ((this.barred & TRIPLE) === 0) this.igniteGroups(this.saturns, true);
  }

  private igniteGroups(planets: Cells, needsThree: boolean): void {
    for (let rest = planets & this.chart.around(planets); rest !== 0;) {
      const group = this.chart.flood(first(rest), planets);
      rest &= ~group;
      if (needsThree && butFirst(butFirst(group)) === 0) continue;
      if (needsThree) this.shown |= TRIPLE;
      this.light(group);
    }
  }

  private light(group: Cells): void {
    if (this.soon === 0) this.soonFuse = PLANET_FUSE;
    if (this.soon & group || this.soonFuse === PLANET_FUSE) {
      this.soon |= group;
      this.later &= ~group;
      if (this.later === 0) this.laterFuse = 0;
      return;
    }
    if (this.later === 0) this.laterFuse = PLANET_FUSE;
    if ((this.later & group) === 0 && this.laterFuse !== PLANET_FUSE) this.hasOverflowed = true;
    this.later |= group;
  }

  private explode(planets: Cells, isDonutDue: boolean): Cells {
    const { chart } = this;
    const strong = chart.blastOf(planets);
    let area = strong;
    if (isDonutDue || this.donut & strong) {
      area |= this.donut | chart.around(this.donut);
      this.donut = this.donutFuse = 0;
    }
    const hit = area & ~planets;
    const turned = this.unlessBarred(TURN, this.saturns & hit);
    if (butFirst(turned) !== 0) this.shown |= TURN_SEVERAL;
    const lost = this.unlessBarred(SACRIFICE, this.jupiters & hit);
    this.jupiters = (this.jupiters & ~(planets | lost)) | turned;
    this.saturns &= ~(planets | turned);
    this.crates &= ~this.unlessBarred(SMASH, this.crates & hit);
    const opened = this.unlessBarred(OPEN, this.fixtures & chart.walls & strong);
    this.fixtures &= ~(opened | (chart.exit & strong) | (chart.beers & area));
    this.putOut(planets | turned | lost);
    return area;
  }

  private putOut(cells: Cells): void {
    this.soon &= ~cells;
    this.later &= ~cells;
    if (this.later === 0) this.laterFuse = 0;
    if (this.soon !== 0) return;
    this.soon = this.later;
    this.soonFuse = this.laterFuse;
    this.later = this.laterFuse = 0;
  }

  private annihilate(): void {
    const { chart } = this;
    const unlit = ~(this.soon | this.later);
    const saturns = this.saturns & unlit & chart.around(this.jupiters & unlit);
    if (saturns === 0) return;
    const jupiters = this.jupiters & unlit & chart.around(saturns);
    if (butFirst(saturns) !== 0 || butFirst(jupiters) !== 0) this.shown |= TIE;
    for (let rest = jupiters | saturns; rest !== 0; rest = butFirst(rest)) {
      const cell = first(rest);
      const partners =
        unlit & (this.jupiters & cell ? this.saturns : this.saturns & cell ? this.jupiters : 0);
      const partner = chart.beside(cell, RIGHT) & partners || chart.beside(cell, DOWN) & partners;
      const pair = partner && this.unlessBarred(VANISH, cell | partner);
      this.jupiters &= ~pair;
      this.saturns &= ~pair;
    }
  }

  private unlessBarred(trick: Tricks, cells: Cells): Cells {
    if (cells === 0 || this.barred & trick) return 0;
    this.shown |= trick;
    return cells;
  }
}
