// The weights of the analysis. Only those of the difficulty can change an answer; the rest share out time.

/** What each stage of a whole analysis may take of the time that is left. */
export const SHARES = { escape: 0.7, idea: 0.85, best: 0.6 };

export const NEEDS = {
  /** Of all the time, when there are several events. */
  firstTurnShare: 0.25,
  polishSeconds: 0.5,
};

export const PIECES = { firstSeconds: 0.1, growth: 5 };

export const OTHER_WAYS = { most: 6, firstSeconds: 0.25, growth: 4, polishSeconds: 0.4 };

export const DISCOVERIES = {
  /** What each step of a story counts for. */
  steps: {
    gather: 0.3,
    blow: 0,
    use: 0.5,
    push: 0.6,
    take: 0.7,
    destroy: 2.5,
    vanish: 2,
    chain: 1.5,
    open: 2.5,
    turn: 3,
  },
  /** For each item, beyond the usual number, that one step must catch. */
  perExtraItem: 1.5,
  /** The share that is left to a step of a type that came before, and to one that follows from the last by itself. */
  repeatShare: 0.5,
  automaticShare: 0.3,
  /** For each change of the piece that is pushed, or of its direction. */
  perCorner: 0.15,
  /** For each kind in the story that the standard game does not have. */
  perStrangeKind: 3,
  handlingLitItems: 3.5,
  /** For a clock that leaves no time to wait for a fuse. */
  racingFuses: 5,
};

export const DIFFICULTY = {
  /** The score is a power of the discoveries, plus a logarithm of the traps. */
  perDiscovery: 1.3,
  discoveryPower: 0.62,
  perTrapDoubling: 0.45,
  mostTricksTried: 4,
  mostTemptationsTried: 16,
  /** In seconds of the work clock: for two tries at a first escape, to tidy one, for one without a trick, and for one after a temptation. */
  work: { first: 0.5, secondTry: 0.5, polish: 0.05, simpler: 0.05, trap: 0.02 },
};

export const SUGGESTIONS = {
  most: 4,
  /** Of one piece put in place of another, so that the list has some variety. */
  mostAlike: 2,
  /** How long a change is looked at first, and how much longer each time after that. */
  firstSeconds: 0.06,
  growth: 6,
  /** How long new changes are tried before the open ones are taken up again. It doubles each round. */
  firstRoundSeconds: 0.5,
  /** A cure that has no proof is offered once a search of this length has found no way round it. */
  leastUnprovedSeconds: 1,
  /** A harder room must gain this much score. Changes are screened for a while, and then the best few are rated. */
  leastGain: 0.15,
  screeningSeconds: 0.4,
  ratedInTurn: 2,
  /** Most changes spoil the room, with no quick proof. One that shows no escape in this time waits until the rest have had theirs. */
  glanceSeconds: 0.02,
  ideaSeconds: 0.3,
  polishSeconds: 0.1,
};
