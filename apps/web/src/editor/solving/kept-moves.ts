import { readLevel, toLevelFile, type Level } from '@critical-mass/level';

// Like the undo history that leads back to it, it lasts through a reload and belongs to one tab.
const keyOf = (id: string) => `critical-mass.solved.${id}`;

/** Keeps a room as it was when it was last escapable, with that escape as its solution. */
export function keepSolved(id: string, level: Level | undefined): void {
  try {
    if (level) sessionStorage.setItem(keyOf(id), JSON.stringify(toLevelFile(level)));
  } catch {
    // Storage is full or blocked. The solver can look for the escape again.
  }
}

export function keptSolved(id: string): Level | null {
  try {
    return readLevel(JSON.parse(sessionStorage.getItem(keyOf(id)) ?? '')).level;
  } catch {
    return null;
  }
}
