import type { Command } from '@critical-mass/core';
import { COMMANDS, DROP, type Result } from '../exact/fast-rules.ts';
import { mix } from './board.ts';
import type { Mission } from './outlook.ts';
import { Scenes, type Scene } from './scenes.ts';
import { mostVaried, type Candidate } from './variety.ts';

interface Path {
  readonly command: number;
  readonly before: Path | null;
}

interface Node extends Candidate {
  readonly path: Path | null;
}

/** The share by which an estimate may be too high. */
const SLACK = 0.12;
/** How far from a piece a donut may lie in wait for it. */
const AMBUSH_RANGE = 5;
const SEEN_MASK = (1 << 15) - 1;

/** A search over single commands that keeps the best few positions of each second. */
export class Beam {
  private readonly scenes: Scenes;
  private readonly layers: (Node[] | undefined)[] = [];
  /** Pairs of a key and the earliest time it was met. A newcomer overwrites what is in its place. */
  private readonly seen = new Int32Array(2 * (SEEN_MASK + 1));
  private escape: Path | null = null;

  /** Only an escape that takes less than `limit` seconds counts. */
  constructor(
    private readonly mission: Mission,
    private limit: number,
  ) {
    this.scenes = new Scenes(mission);
  }

  *run(pieces: readonly number[], width: number): Generator<null, Command[] | null> {
    const { layers } = this;
    const { board, scratch } = this.mission;
    const { homer } = scratch;
    this.visit(this.scenes.current(pieces), homer, 0, null);
    let loaded: Scene | undefined;
    for (let time = 0; time < Math.min(this.limit, layers.length); time++) {
      const layer = layers[time] ?? [];
      layers[time] = undefined;
      board.spend(30 * layer.length);
      for (const node of mostVaried(layer, width)) {
        if (node.scene !== loaded) scratch.load((loaded = node.scene).changes);
        const { mark } = scratch;
        board.spend(150 + mark);
        for (let from: Node | null = node; from; from = from === node ? this.drop(node, time) : null) {
          for (let side = 0; side < 4; side++) {
            this.move(from, time, side);
            if (board.pauseIsDue()) yield null;
          }
        }
        scratch.undoTo(mark);
      }
    }
    const commands: Command[] = [];
    for (let path = this.escape; path; path = path.before) commands.push(COMMANDS[path.command] ?? 'drop');
    return this.escape && commands.reverse();
  }

  private move(node: Node, time: number, side: number): void {
    const { board, scratch } = this.mission;
    const { floor, mark } = scratch;
    const { scene } = node;
    const next = board.beside(node.homer, side);
    const kind = scratch.kindAt(next);
    // Taking back a lit donut only undoes a drop.
    if (!floor.inside[next] || (kind?.touch === 'collect' && scratch.dueAt(next) > 0)) return;
    const path = { command: side, before: node.path };
    const arrival = time + floor.world.rules.stepTime;
    if (!kind && arrival < (scene.nextBlast ?? Infinity) && !floor.isExit[next]) {
      this.visit(scene, next, arrival, path);
      return;
    }
    const result = this.play(node, time, side);
    const { clock, homer } = scratch;
    if (result === 'escaped' && clock < this.limit) [this.escape, this.limit] = [path, clock];
    if (result === 'playing' && clock < this.limit) {
      const index = scene.pieces.indexOf(homer);
      const pieces = index < 0 ? scene.pieces : scene.pieces.with(index, board.beside(homer, side));
      this.visit(this.scenes.current(pieces), homer, clock, path);
    }
    scratch.undoTo(mark);
  }

  /** Drops a donut in the scratch room. Returns null unless that promises an earlier escape. */
  private drop(node: Node, time: number): Node | null {
    if (!this.isWorthADonut(node) || this.play(node, time, DROP) === 'refused') return null;
    const { homer } = node;
    const scene = this.scenes.current(node.scene.pieces);
    const escapeTime = scene.outlook.escapeTime(homer, time);
    if (escapeTime >= node.escapeTime) return null;
    return { scene, homer, escapeTime, rank: 0, path: { command: DROP, before: node.path } };
  }

  private isWorthADonut({ scene, homer }: Node): boolean {
    const { board, scratch, corridor } = this.mission;
    if (scene.donuts === 0) return false;
    if (scene.outlook.unturned.some((spot) => board.apart(spot, homer) <= AMBUSH_RANGE)) return true;
    return board.offsets.some((offset) => {
      const spot = homer + offset;
      const kind = scratch.kindAt(spot);
      if (!kind || kind.touch === 'block') return false;
      return kind.chains || (corridor.has(spot) && !scene.pieces.includes(spot));
    });
  }

  private play({ scene, homer }: Node, time: number, command: number): Result {
    const { scratch } = this.mission;
    scratch.homer = homer;
    scratch.clock = time;
    scratch.donuts = scene.donuts;
    return scratch.rules.play(command);
  }

  private visit(scene: Scene, homer: number, time: number, path: Path | null): void {
    const { seen } = this;
    // Lingering has a point only while a fuse burns.
    const key = mix(mix(scene.hash, homer), scene.nextBlast === null ? -1 : time);
    const at = 2 * (key & SEEN_MASK);
    if (seen[at] === key && (seen[at + 1] ?? 0) <= time) return;
    seen[at] = key;
    seen[at + 1] = time;
    const escapeTime = scene.outlook.escapeTime(homer, time);
    if (escapeTime - SLACK * (escapeTime - time) >= this.limit + 2) return;
    (this.layers[time] ??= []).push({ scene, homer, escapeTime, rank: 0, path });
  }
}
