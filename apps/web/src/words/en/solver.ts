export const solver = {
  watch: 'Watch',
  crashed: 'The solver stopped unexpectedly',

  unverifiedRoom: 'No way out of this room is known, so it may be impossible.',
  unverifiedRooms: (titles: string) => `No way out is known for: ${titles}.`,
  looking: 'The solver is looking for one…',
  shareAnyway: 'Share anyway',
};
