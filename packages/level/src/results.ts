import type { Attempt } from './attempts.ts';
import type { Level } from './draft.ts';
import { toLevelFile } from './export.ts';
import { FORMAT_VERSION } from './limits.ts';
import { makePayload } from './payload.ts';

export const RESULTS_FORMAT = 'critical-mass-results';

export interface RoomResults {
  /** The room as it was played. */
  readonly level: Level;
  readonly par: number | null;
  /** From 1 to 5. */
  readonly rating: number | null;
  readonly comment: string;
  readonly attempts: readonly Attempt[];
}

/** What one player sends back about a room or a pack. */
export interface Results {
  /** Random, and the same for all that one browser sends, so that a later sending adds to an earlier. */
  readonly sender: string;
  readonly name: string;
  readonly sentAt: number;
  /** The id of the pack, if it has one. */
  readonly pack: string;
  readonly rooms: readonly RoomResults[];
}

/** The designer has the room's texts and solutions already. */
const bare = (level: Level) =>
  toLevelFile({ ...level, author: '', description: '', solution: '', otherSolutions: [], hints: [] });

function toFile({ sender, name, sentAt, pack, rooms }: Results): object {
  return {
    ...{
      format: RESULTS_FORMAT,
      version: FORMAT_VERSION,
      sender,
      name: name || undefined,
      sentAt,
      pack: pack || undefined,
    },
    rooms: rooms.map(({ level, par, rating, comment, attempts }) => ({
      ...{
        level: bare(level),
        par: par ?? undefined,
        rating: rating ?? undefined,
        comment: comment || undefined,
      },
      attempts: attempts.map(({ at, duration, trace }) => ({ at, duration, trace })),
    })),
  };
}

export const makeResultsJson = (results: Results) => `${JSON.stringify(toFile(results), null, 2)}\n`;

export function makeResultsLink(results: Results, base: string): string {
  const payload = makePayload(JSON.stringify(toFile(results)));
  return `${base.replace(/#.*/s, '')}#/results?z=${payload}&v=${FORMAT_VERSION}`;
}
