/** Rooms to start from, the smallest first. Each can be escaped as it is, so that the first verdict is a friendly one. */
export const LAYOUTS = {
  small: ['#########', '#.......#', '#...J...#', 'D.....@.#', '#...J...#', '#.......#', '#########'],
  twoChambers: [
    '#############',
    '#.....=.....#',
    '#.....=..J..#',
    '#..J..=.....#',
    'D.....=...@.#',
    '#..J..=.....#',
    '#.....=..J..#',
    '#.....=.....#',
    '#############',
  ],
  storeroom: [
    '#######D####',
    '#....#.....#',
    '#.J..#.....#',
    '#....$.....#',
    '#....#..$..#',
    '##.###.....#',
    '#.......S..#',
    '#.@..#.....#',
    '#....#...B.#',
    '############',
  ],
} as const;

export type LayoutId = keyof typeof LAYOUTS;
