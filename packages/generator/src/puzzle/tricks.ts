/** A set of the things that an escape may have to do, as bits. */
export type Tricks = number;

export const TURN = 1;
export const VANISH = 2;
export const OPEN = 4;
export const SMASH = 8;
export const SACRIFICE = 16;
export const TRIPLE = 32;
export const DROP = 64;
export const DRINK = 128;
export const SHIFT = 256;
/** One blast turns several Saturns. */
export const TURN_SEVERAL = 512;
/** One mass's blast makes the next, with no push between. */
export const KNOCK_ON = 1024;
/** A planet could annihilate with either of two, and reading order decides. */
export const TIE = 2048;

/** The tricks that a player has to discover, as against those that she does in passing. */
export const DISCOVERIES = TURN | VANISH | OPEN | SMASH;

export const eachOf = (tricks: Tricks): Tricks[] =>
  tricks === 0 ? [] : [tricks & -tricks, ...eachOf(tricks & (tricks - 1))];

/** The tricks that an event can name, given the id of the room's obstacles. */
export const eventsFor = (obstacle: string): ReadonlyMap<Tricks, string> =>
  new Map([
    [SHIFT, `pushed:${obstacle}`],
    [DRINK, 'consumed:beer'],
    [DROP, 'dropped'],
    [TRIPLE, 'lit:saturn'],
    [VANISH, 'annihilated'],
    [SMASH, `destroyed:${obstacle}`],
    [SACRIFICE, 'destroyed:jupiter'],
    [OPEN, 'destroyed:inner-wall'],
    [TURN, 'turned:saturn'],
  ]);
