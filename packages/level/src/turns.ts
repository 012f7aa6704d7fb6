import type { Cell, Command, Size } from '@critical-mass/core';

export type Turning = 'rotate' | 'flipLeftRight' | 'flipTopBottom';

/** Every way of turning a room, the plainest first. */
export const SYMMETRIES: readonly (readonly Turning[])[] = [
  [],
  ['flipLeftRight'],
  ['flipTopBottom'],
  ['rotate'],
  ['rotate', 'rotate'],
  ['rotate', 'rotate', 'rotate'],
  ['rotate', 'flipLeftRight'],
  ['rotate', 'flipTopBottom'],
];

/** Rotates rows a quarter turn clockwise, or mirrors them. */
export function turnRows(rows: readonly string[], turning: Turning): string[] {
  if (turning === 'flipTopBottom') return rows.toReversed();
  if (turning === 'flipLeftRight') return rows.map((row) => Array.from(row).reverse().join(''));
  const upwards = rows.toReversed();
  return Array.from(rows[0] ?? '', (_, left) => upwards.map((row) => row[left]).join(''));
}

/** Where `turnRows` takes a cell of a room of this size. */
export function turnCell({ x, y }: Cell, { width, height }: Size, turning: Turning): Cell {
  if (turning === 'flipTopBottom') return { x, y: height + 1 - y };
  return turning === 'flipLeftRight' ? { x: width + 1 - x, y } : { x: height + 1 - y, y: x };
}

const TURNED: Record<Turning, Partial<Record<Command, Command>>> = {
  rotate: { up: 'right', right: 'down', down: 'left', left: 'up' },
  flipLeftRight: { left: 'right', right: 'left' },
  flipTopBottom: { up: 'down', down: 'up' },
};

export const turnCommand = (command: Command, turning: Turning): Command =>
  TURNED[turning][command] ?? command;

export function turnCommands(commands: readonly Command[], turning: Turning): Command[] {
  return commands.map((command) => turnCommand(command, turning));
}
