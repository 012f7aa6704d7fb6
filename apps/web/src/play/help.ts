// Help belongs to the room, not to one game of it, so that no reload, other tab or removed game sheds it.
import { readLocal, removeLocal, writeLocal } from '@critical-mass/storage/local.ts';

/** Whether the room with this `contentKey` has had help that no run has been marked for yet. */
export const hasHelp = (room: string): boolean => readLocal(`game-help.${room}`) !== undefined;

export function noteHelp(room: string): void {
  if (!hasHelp(room)) writeLocal(`game-help.${room}`, { version: 1 });
}

export function forgetHelp(room: string): void {
  removeLocal(`game-help.${room}`);
}
