import { chapters } from '@critical-mass/campaign/chapters';

/** Without their author's hints, which would come before the solver's. */
export const LARGE_ROOMS = chapters()
  .at(-1)
  .rooms.map((room) => ({ ...room, level: { ...room.level, hints: [] } }));

export const largeRoom = (id: string) => LARGE_ROOMS.find((room) => room.id === id).level;
