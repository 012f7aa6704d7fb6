import { breaks, type Kind } from '@critical-mass/core';
import { mix, NEVER, type Board } from './board.ts';
import type { Corridor } from './corridor.ts';
import { FETCH, RETURN } from './deliveries.ts';
import type { Itineraries, Itinerary, Leg } from './itineraries.ts';
import { turnsBetween, type Method } from './schemes.ts';
import type { Loss, Scratch } from './scratch.ts';

/** What stays the same through one sweep. */
export interface Mission {
  readonly board: Board;
  readonly scratch: Scratch;
  readonly corridor: Corridor;
  readonly itineraries: Itineraries;
  readonly method: Method;
  readonly target: number;
  readonly slots: readonly number[];
  /** A donut's fuse, and the share of it that Homer is expected to spend idle. */
  readonly fuse: number;
  readonly patience: number;
}

/** A spot at which a burning fuse would turn a piece, if its pushing begins by `latest`. */
interface Meeting {
  readonly index: number;
  readonly spot: number;
  readonly time: number;
  readonly latest: number;
}

/** How much of the expected idling a donut on its way takes off, at most. */
const SOFTNESS = 0.6;
/** A greater explosion is not worth planning round in detail. */
const MOST_LOSSES = 32;

/** All that is worked out once for an arrangement of the room, so that each place of Homer costs little. */
export class Outlook {
  /** Equal for outlooks with the same obstacles ahead. */
  readonly obstacles: number;
  /** Equal for outlooks whose pieces are as far on with their turning. */
  readonly stage: number = 0;
  readonly unturned: number[] = [];
  private readonly turns: number[] = [];
  private readonly meetings: Meeting[] = [];
  /** The obstacles in the corridor that are about to be blasted. */
  private readonly clearings: Loss[] = [];
  private readonly itineraries: readonly Itinerary[] = [];
  /** Set once the target is gone or doomed. */
  private readonly wayOut: Int32Array | null = null;
  private readonly ending: number = 0;

  /** Reads the scratch room as it stands, with the pieces on the given spots. */
  constructor(
    private readonly mission: Mission,
    private readonly pieces: readonly number[],
  ) {
    const { board, scratch, corridor, method, target } = mission;
    const { world } = scratch.floor;
    const { mark, clock, donuts } = scratch;
    const losses = scratch.burn();
    const isOpen = scratch.kindAt(target)?.touch !== 'block';
    this.obstacles = corridor.hashOf(scratch, pieces);
    const terrain = corridor.terrainOf(scratch, pieces, this.obstacles);
    scratch.undoTo(mark);
    scratch.clock = clock;
    board.spend(300 + 50 * losses.length);
    if (isOpen) {
      const opening = losses.find(({ spot }) => spot === target);
      this.wayOut = terrain.walkTo(target);
      this.ending = opening ? opening.time + RETURN * world.rules.stepTime : 0;
      return;
    }

    losses.splice(MOST_LOSSES);
    for (const loss of losses) {
      if (loss.strength === 0 && corridor.has(loss.spot) && !pieces.includes(loss.spot))
        this.clearings.push(loss);
    }
    let missing = -donuts - scratch.litCells.length;
    for (const spot of pieces) {
      const kind = scratch.kindAt(spot);
      const turns = kind && scratch.dueAt(spot) === 0 ? turnsBetween(world, kind, method.kind) : NEVER;
      if (!kind || turns >= NEVER) return;
      if (turns > 0) {
        this.unturned.push(spot);
        for (const loss of losses) this.addMeetings(spot, kind, loss);
      }
      this.turns.push(turns);
      this.stage = mix(this.stage + 1, turns);
      missing += turns;
    }
    this.ending = method.delay + (RETURN + Math.max(0, missing) * FETCH) * world.rules.stepTime;
    this.itineraries = mission.itineraries.from(pieces, terrain, this.obstacles);
  }

  /** When Homer can expect to escape. */
  escapeTime(homer: number, time: number): number {
    if (this.wayOut) return Math.max(time + (this.wayOut[homer] ?? NEVER), this.ending);
    const { board, fuse, slots } = this.mission;
    board.spend(this.itineraries.length * (this.meetings.length + this.clearings.length));
    let allTurned = 0;
    let idle = 0;
    for (let index = 0; index < this.turns.length; index++) {
      if (this.turns[index] === 0 || this.pieces[index] !== slots[index]) continue;
      const meeting = this.meetings.find(({ spot }) => spot === slots[index]);
      allTurned = Math.max(allTurned, meeting?.time ?? time + fuse);
      idle += this.idling(index, meeting ? 0 : fuse);
    }
    let least = NEVER;
    for (const itinerary of this.itineraries) {
      let clock = time;
      let turned = allTurned;
      let from = homer;
      for (const leg of itinerary) {
        // After a delivery Homer stands a step short of the slot.
        const begun = this.beginning(leg, from, from === homer ? clock : clock - 1);
        clock = begun + leg.pushing;
        from = leg.slot;
        if (this.turns[leg.index] === 0) continue;
        let wait = fuse;
        for (const { index, spot, time: blast, latest } of this.meetings) {
          if (index !== leg.index || begun > latest) continue;
          const rest = restFrom(leg, spot);
          wait = Math.min(wait, rest === 0 ? 0 : Math.max(0, blast + rest - clock));
          if (rest === 0) turned = Math.max(turned, blast);
        }
        clock += this.idling(leg.index, wait);
      }
      least = Math.min(least, Math.max(clock + idle, turned));
    }
    return least + this.ending;
  }

  /** Seconds lost to turning a piece. A long wait counts for less, as other work may yet fill it. */
  private idling(index: number, wait: number): number {
    const { fuse, patience } = this.mission;
    const later = (this.turns[index] ?? 1) - 1;
    return Math.min(wait, patience * (fuse - SOFTNESS * (fuse - wait))) + later * patience * fuse;
  }

  /** When the first push can begin, so as not to meet an obstacle that is yet to be blasted. */
  private beginning({ walk, push, stance: first }: Leg, from: number, clock: number): number {
    const { board, method, fuse } = this.mission;
    const walking = walk[from] ?? NEVER;
    let begun = clock + walking;
    for (const { spot, time } of this.clearings) {
      if (time < clock) continue;
      const rest = walk[spot] ?? NEVER;
      if (rest + board.apart(from, spot) <= walking) begun = Math.max(begun, time + 1 + rest);
      if (method.kind.seconds * (board.apart(first >> 2, spot) - 1) > fuse) continue;
      for (let stance = first; stance !== 0; stance = push.next[stance] ?? 0) {
        const start = time - (push.seconds[first] ?? 0) + (push.seconds[stance] ?? 0);
        if (start + method.kind.seconds <= begun) break;
        if (stance >> 2 === spot) begun = start + method.kind.seconds;
        else if (board.beside(stance >> 2, (stance & 3) ^ 1) === spot) begun = Math.max(begun, start);
      }
    }
    return begun;
  }

  private addMeetings(piece: number, kind: Kind, { spot: source, time, strength }: Loss): void {
    const { board, scratch, slots } = this.mission;
    const index = this.pieces.indexOf(piece);
    if (!breaks(strength, kind.durability)) return;
    board.spend(10 * strength ** 2);
    for (const spot of scratch.floor.cellsWithin(source, strength)) {
      if (spot !== piece && (piece === slots[index] || scratch.codeAt(spot) !== 0)) continue;
      const latest = spot === piece ? NEVER : time - kind.seconds * board.apart(piece, spot);
      if (latest >= scratch.clock) this.meetings.push({ index, spot, time, latest });
    }
  }
}

/** Seconds of pushing from a spot, with Homer already on its best side. */
function restFrom({ push: { seconds } }: Leg, spot: number): number {
  let rest = NEVER;
  for (let side = 0; side < 4; side++) rest = Math.min(rest, seconds[4 * spot + side] ?? NEVER);
  return rest;
}
