export const solver = {
  watch: 'Watch',
  crashed: 'The solver stopped unexpectedly',

  unverifiedRoom: 'No way out of this room is known, so it may be impossible.',
  unverifiedRooms: (titles: string) => `No way out is known for: ${titles}.`,
  looking: 'The solver is looking for one…',
  shareAnyway: 'Share anyway',

  randomRoom: 'Random room',
  dailyRoom: 'Daily room',
  anotherRoom: 'Another room',
  /** The generator names its rooms in English. */
  generatedTitle: (title: string, seed: number) => title || `Room ${seed}`,
  making: 'Building the room…',
  difficulties: { easy: 'Easy', medium: 'Medium', hard: 'Hard' },
  needs: {
    easy: 'Pushing is enough.',
    medium: 'Saturn must be turned into Jupiter.',
    hard: 'A wall must be blasted first.',
  },
};
