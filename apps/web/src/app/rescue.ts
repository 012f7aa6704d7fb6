import { create } from 'zustand';

/** Downloads the draft that was edited last. It is kept here so that the crash screen needs no more script. */
export const useRescue = create<{ download: (() => void) | null }>(() => ({ download: null }));
