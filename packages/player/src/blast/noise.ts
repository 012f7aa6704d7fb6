import type { Cell } from '@critical-mass/core';

/** A number from 0 to 1 that looks random, but is always the same for a cell and a salt, so that a replay looks as the game did. */
export function noise({ x, y }: Cell, salt: number): number {
  const wave = Math.sin(x * 12.9898 + y * 78.233 + salt * 37.719) * 43758.5453;
  return wave - Math.floor(wave);
}
