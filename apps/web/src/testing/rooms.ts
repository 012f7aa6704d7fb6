import { chapters } from '@critical-mass/campaign/chapters';

export const LARGE_ROOMS = chapters().at(-1).rooms;

export const largeRoom = (id: string) => LARGE_ROOMS.find((room) => room.id === id).level;
