import type { Command } from '@critical-mass/core';

export type Turning = 'rotate' | 'flipLeftRight' | 'flipTopBottom';

/** Rotates rows a quarter turn clockwise, or mirrors them. */
export function turnRows(rows: readonly string[], turning: Turning): string[] {
  if (turning === 'flipTopBottom') return rows.toReversed();
  if (turning === 'flipLeftRight') return rows.map((row) => Array.from(row).reverse().join(''));
  const upwards = rows.toReversed();
  return Array.from(rows[0] ?? '', (_, left) => upwards.map((row) => row[left]).join(''));
}

const TURNED: Record<Turning, Partial<Record<Command, Command>>> = {
  rotate: { up: 'right', right: 'down', down: 'left', left: 'up' },
  flipLeftRight: { left: 'right', right: 'left' },
  flipTopBottom: { up: 'down', down: 'up' },
};

export function turnCommands(commands: readonly Command[], turning: Turning): Command[] {
  return commands.map((command) => TURNED[turning][command] ?? command);
}
