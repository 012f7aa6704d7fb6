import { start, type Command, type Setup } from '@critical-mass/core';
import type { Guide } from '@critical-mass/solver';
import { guideOf } from '@critical-mass/solver/guide';
import { align } from './alignment.ts';

/** Moves that were made in the room as it once was, and may no longer fit it. */
export interface Lead {
  readonly rows: readonly string[];
  readonly commands: readonly Command[];
  readonly guide: Guide;
}

export function leadOf(setup: Setup, commands: readonly Command[]): Lead {
  return { rows: setup.rows, commands, guide: guideOf(start(setup).game, commands) };
}

/** The lead, turned and shifted with the room. Undefined if these rows are another room. */
export function laidOver(rows: readonly string[], lead: Lead | undefined): Lead | undefined {
  const moved = lead && align(lead.rows, rows);
  if (!moved) return undefined;
  const { deeds, blasts, end } = lead.guide;
  return {
    rows,
    commands: lead.commands.map(moved.command),
    guide: {
      deeds: deeds.map((deed) => ({
        ...deed,
        from: moved.cell(deed.from),
        command: moved.command(deed.command),
      })),
      blasts: blasts.map(moved.cell),
      end: { ...end, cell: moved.cell(end.cell) },
    },
  };
}
