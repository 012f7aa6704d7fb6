import specialDelivery from '../rooms/special-delivery.json';
import stockroom from '../rooms/stockroom.json';
import takeCover from '../rooms/take-cover.json';
import twoOfAKind from '../rooms/two-of-a-kind.json';

interface ChapterFiles {
  readonly id: string;
  readonly title: string;
  /** Level files by room id, in playing order. Saved progress relies on the ids. */
  readonly files: Readonly<Record<string, unknown>>;
}

export const CONTENTS: readonly ChapterFiles[] = [
  {
    id: 'first-shift',
    title: 'First shift',
    files: {
      'two-of-a-kind': twoOfAKind,
      'special-delivery': specialDelivery,
      stockroom,
      'take-cover': takeCover,
    },
  },
];
