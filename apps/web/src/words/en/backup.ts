import { pluralFor } from '@critical-mass/words';

const plural = pluralFor('en');

export const backup = {
  counts: {
    rooms: (count: number) => plural(count, { one: 'room', other: 'rooms' }),
    packs: (count: number) => plural(count, { one: 'pack', other: 'packs' }),
    texts: (count: number) => plural(count, { one: 'text being mended', other: 'texts being mended' }),
    results: (count: number) => plural(count, { one: 'play-test result', other: 'play-test results' }),
    runs: (count: number) => plural(count, { one: 'score', other: 'scores' }),
    scores: (count: number) => plural(count, { one: 'break-room score', other: 'break-room scores' }),
  },
  list: (parts: readonly string[]) => new Intl.ListFormat('en-GB').format(parts),
  restore: 'Restore',
  atRisk: (work: string) => `In no backup yet: ${work}.`,
  nothingNew: 'The backup has nothing new.',
  fates: {
    failed: (work: string) => `Storage is full or blocked, so ${work} could not be saved yet.`,
    restored: (work: string) => `Restored ${work}.`,
    kept: (work: string) => `You already had ${work}, the same or newer.`,
    setAside: (work: string) => `Where two versions differed, the other one is under Deleted (${work}).`,
    deleted: (work: string) => `What was deleted in the backup is under Deleted (${work}).`,
  },
  unreadable: (count: number) =>
    `${plural(count, { one: 'item', other: 'items' })} in the backup could not be read: damaged, or from a newer version.`,
  faults: {
    damaged: 'This backup is damaged or cut short. Nothing was changed.',
    newer: 'This backup comes from a newer version. Update Critical Mass to restore it.',
    large: 'This backup is larger than the limit of 64 MiB.',
  },
};
