import { chapters } from '@critical-mass/campaign/chapters';
import type { Command } from '@critical-mass/core';
import { parOf, parseEvent, solutionOf, type EventPattern, type Level } from '@critical-mass/level';
import { levelOf } from './rooms.ts';

export interface Case {
  readonly name: string;
  readonly set?: string;
  readonly level: Level;
  /** The time of a known escape. Infinity when there is surely none. */
  readonly known: number;
  /** No escape is quicker than the known one. */
  readonly isExact?: boolean;
  readonly played?: readonly Command[];
  readonly without?: readonly EventPattern[];
  /** The solution that was in hand before an edit or a wrong turn, and the room that it was for. */
  readonly earlier?: { readonly level: Level; readonly solution: readonly Command[] };
}

/** An entry of a file in packages/solver/cases. */
interface Entry {
  readonly set?: string;
  readonly level: object;
  readonly without?: readonly string[];
  readonly known: { readonly time?: number; readonly moves?: string; readonly optimal?: boolean };
}

/** Each level carries its known escape as its solution, which no solver is shown. */
export function casesOf(entries: readonly Entry[]): Case[] {
  return entries.map(({ set, level: file, without, known }, index) => {
    const level = levelOf({ ...file, solution: known.moves });
    return {
      name: level.title || `room ${index + 1}`,
      set,
      level,
      known: known.time ?? Infinity,
      isExact: known.optimal,
      without: without?.map((text) => eventOf(text, level)),
    };
  });
}

function eventOf(text: string, level: Level): EventPattern {
  const parsed = parseEvent(text, level);
  if (!parsed.ok) throw new Error(`A benchmark's event is not valid: ${text}`);
  return parsed.event;
}

/** The campaign's last chapter. */
export function largeCampaignRooms(): Case[] {
  const rooms = chapters().at(-1)?.rooms ?? [];
  return rooms.map(({ level }) => ({ name: level.title, level, known: parOf(level) ?? NaN }));
}

export function withMirrors(room: Case): Case[] {
  const { name, level } = room;
  const across = level.rows.map((row) => Array.from(row).reverse().join(''));
  return [
    room,
    { ...room, name: `${name}, left to right`, level: { ...level, rows: across } },
    { ...room, name: `${name}, upside down`, level: { ...level, rows: level.rows.toReversed() } },
  ];
}

export const solvedBefore = ({ level }: Case) => ({ level, solution: solutionOf(level) });
