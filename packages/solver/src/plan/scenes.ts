import { mix } from './board.ts';
import { Outlook, type Mission } from './outlook.ts';

/** An arrangement of the room, shared by all the places that Homer may be in it. */
export interface Scene {
  readonly hash: number;
  readonly changes: readonly number[];
  /** The spots of the scheme's pieces. */
  readonly pieces: readonly number[];
  readonly piecesHash: number;
  readonly donuts: number;
  /** Null when nothing is lit. */
  readonly nextBlast: number | null;
  readonly outlook: Outlook;
}

/** Scenes times spots, since each scene may keep distance tables alive. */
const MOST_KEPT = 1_000_000;

/** The scenes met lately. A collision of hashes only loses an escape, as the core replays each one. */
export class Scenes {
  private readonly known = new Map<number, Scene>();

  constructor(private readonly mission: Mission) {}

  /** The scene that the scratch room now shows. */
  current(pieces: readonly number[]): Scene {
    const { known, mission } = this;
    const { board, scratch } = mission;
    const { donuts } = scratch;
    const piecesHash = pieces.reduce(mix, 1);
    const hash = mix(mix(scratch.hash, piecesHash), donuts);
    board.spend(2 * scratch.mark);
    let scene = known.get(hash);
    if (scene) return scene;
    if (known.size * board.size >= MOST_KEPT) known.clear();
    const changes = scratch.changes();
    const nextBlast = scratch.litCells.length > 0 ? scratch.nextBlast() : null;
    scene = { hash, changes, pieces, piecesHash, donuts, nextBlast, outlook: new Outlook(mission, pieces) };
    known.set(hash, scene);
    return scene;
  }
}
