import { replay, start, type Command } from '@critical-mass/core';
import { contentKey, escapesOf, makeMoves, solutionOf, type Level } from '@critical-mass/level';
import { guideFromKeys } from '@critical-mass/solver/guide';
import { findingOn } from '../../library/findings.ts';
import { laidOver, leadOf, type Lead } from './lead.ts';

/** How far undo can go back and still find each room's best escape. */
const MOST_ROOMS = 200;

/** The escapes found while one room is being edited, so that no search starts from nothing. */
export class Solutions {
  /** The room that was escapable last, with its best escape as its solution. */
  lastSolved: Level | undefined;
  private readonly bestByRoom = new Map<string, { commands: readonly Command[]; time: number }>();
  private last: Lead | undefined;
  private readSolution = '';

  /** Keeps these commands if they are the room's quickest escape so far, and makes its best the last solution. */
  offer(level: Level, commands: readonly Command[]): void {
    const [room, { game }] = [contentKey(level), start(level)];
    const { status, time } = replay(game, commands);
    const earlier = this.bestByRoom.get(room);
    const best = status === 'escaped' && time < (earlier?.time ?? Infinity) ? { commands, time } : earlier;
    if (!best) return;
    this.bestByRoom.delete(room);
    this.bestByRoom.set(room, best);
    const [oldest] = this.bestByRoom.keys();
    if (oldest && this.bestByRoom.size > MOST_ROOMS) this.bestByRoom.delete(oldest);
    this.lastSolved = { ...level, solution: makeMoves(best.commands) };
    this.last = leadOf(level, best.commands);
    this.readSolution = level.solution;
  }

  /** The quickest escape known for this very room, or else the last solution, laid over it. */
  startFor(level: Level): { known?: readonly Command[]; lead?: Lead } {
    const lead = this.lastIn(level) ?? this.storedIn(level);
    this.offer(level, lead?.commands ?? []);
    this.offer(level, findingOn(level)?.best?.commands ?? []);
    for (const { commands } of escapesOf(level)) this.offer(level, commands);
    const known = this.bestByRoom.get(contentKey(level))?.commands;
    return known ? { known } : { lead };
  }

  /** The last solution, laid over a room. */
  lastIn({ rows }: Level): Lead | undefined {
    return laidOver(rows, this.last);
  }

  /** A stored solution may have been broken before the room was opened. Reading it is slow, so it is done once. */
  private storedIn(level: Level): Lead | undefined {
    if (level.solution === this.readSolution) return undefined;
    this.readSolution = level.solution;
    const commands = solutionOf(level);
    const guide = guideFromKeys(start(level).game, commands);
    if (guide.deeds.length === 0) return undefined;
    this.last = { rows: level.rows, commands, guide };
    return this.last;
  }
}
