// Every weight of the searches. None of them can make an answer wrong, only slow or long.
// A cost is in seconds of the game's clock. A rank is a halving of the share of work.

/** How one round of the search trades a quick answer against a short escape. */
export interface Style {
  /** What a second already spent counts against one still to come: 0 is greedy, and 1 is A*. */
  readonly timeWeight: number;
  /** Charged for a move by the root of how often it has been tried, which favours novelty. */
  readonly repeatCost: number;
  /** The expected wait for a donut to turn a piece, as a share of its fuse. */
  readonly waitShare: number;
  /** The same for a donut that removes an obstacle. */
  readonly blastShare: number;
  /** The expected cost of pushing an obstacle aside, in pushes. */
  readonly clearingPushes: number;
  /** What a donut is worth while walls remain after the blast in hand, and once none does. */
  readonly donutPrice: number;
  readonly lastDonutPrice: number;
  /** Before there is an escape: the time to keep in hand for each wall. */
  readonly secondsPerWall: number;
  /** The seconds behind that, or behind the best escape once there is one, that cost an aim one rank. */
  readonly lateSecondsPerRank: number;
  /** Whether to favour donuts dropped ahead of a piece, and to leave long detours out of the tables. */
  readonly isCareful: boolean;
}

const hasty = { waitShare: 1, blastShare: 1, lateSecondsPerRank: 40, isCareful: false };
const careful = { secondsPerWall: 150, lateSecondsPerRank: 8, isCareful: true };

/** For a first escape. Rounds take these in turn: the second minds the clock, and the third hoards donuts. */
export const HASTY: readonly [Style, ...Style[]] = [
  {
    ...hasty,
    timeWeight: 0.3,
    repeatCost: 3,
    clearingPushes: 3,
    donutPrice: 40,
    lastDonutPrice: 10,
    secondsPerWall: 110,
  },
  {
    ...hasty,
    timeWeight: 0.65,
    repeatCost: 3,
    clearingPushes: 3,
    donutPrice: 15,
    lastDonutPrice: 5,
    secondsPerWall: 170,
    waitShare: 0.8,
  },
  {
    ...hasty,
    timeWeight: 0.15,
    repeatCost: 5,
    clearingPushes: 6,
    donutPrice: 90,
    lastDonutPrice: 20,
    secondsPerWall: 70,
  },
];

/** For a shorter escape. Each counts more than the last on donuts dropped in passing. */
export const CAREFUL: readonly [Style, ...Style[]] = [
  {
    ...careful,
    timeWeight: 0.75,
    repeatCost: 0.5,
    waitShare: 0.35,
    blastShare: 0.6,
    clearingPushes: 2,
    donutPrice: 10,
    lastDonutPrice: 1,
  },
  {
    ...careful,
    timeWeight: 0.85,
    repeatCost: 0.4,
    waitShare: 0.25,
    blastShare: 0.3,
    clearingPushes: 1.6,
    donutPrice: 6,
    lastDonutPrice: 1,
  },
  {
    ...careful,
    timeWeight: 0.92,
    repeatCost: 0.3,
    waitShare: 0.2,
    blastShare: 0.15,
    clearingPushes: 1.3,
    donutPrice: 4,
    lastDonutPrice: 1,
  },
];

/** What the heuristic charges for things in the way. */
export const TOLL = {
  /** An obstacle that cannot be pushed, drunk or blasted as things stand. */
  stubborn: 90,
  /** An obstacle whose pushes are all blocked by other obstacles, in units of one that can be pushed. */
  jammed: 2.5,
  /** Passing over, or reacting with, a piece that is meant to be in place already. */
  placedPiece: 40,
  /** Walking where a piece of the aim stands. */
  ownPiece: 20,
  /** Lighting a mass from a side that leaves Homer no way to shelter. */
  noRetreat: 120,
  /** Moving the pieces in another order than the aim's. */
  outOfOrder: 4,
  /** Stepping out of shelter to an exit that the fuses have yet to open. */
  shutExit: 4,
  /** Each turning for which no donut is left. */
  missingDonut: 80,
  /** A lit donut that will hit nothing. Without this, each position has many twins that differ by a useless drop. */
  idleDonut: 20,
};

/** How much worse than its parent a move is taken to be, until it is played and evaluated. */
export const GUESS = {
  helpful: -2,
  /** Added when an obstacle is pushed from one cell of the relaxed plan to another. */
  stillInTheWay: 6,
  nextToHelpful: 12,
  unhelpful: 28,
  /** A position whose fuses will spoil the aim unless something more is done. */
  spoilt: 15,
};

/** What makes one position more promising than another, in ranks. */
export const PROMISE = {
  wall: 3,
  piece: -0.5,
  /** Added for a piece that needs no turning. */
  readyPiece: -0.6,
  donut: -0.7,
  donutsThatCount: 8,
  outOfReach: 0.5,
  /** For each piece, and each turning, by which the material falls short of two a wall. */
  missingPiece: 0.7,
  missingTurning: 0.5,
  /** Walls remain, and nothing within reach could make a blast. */
  stuck: 6,
  exitInReach: -4,
};

/** How the work is shared between stages and aims. */
export const SHARE = {
  /** The estimated seconds that cost an aim one rank. */
  secondsPerRank: 70,
  /** An aim is measured against the most promising one, plus this many seconds, if that is sooner. */
  leadSeconds: 10,
  mostEarly: 5,
  /** A stage that is this much sooner than all of its class counts as the first. */
  soonerSeconds: 15,
  /** In a careful round: the rank of each wall left, and how much of an aim's promise still counts. */
  carefulWall: 1,
  carefulPromise: 0.2,
  /** For listing a stage's aims, in a careful round. */
  carefulStage: -2,
  /** How far its key may have risen past the next in the queue, and an aim still take its turn. */
  tolerance: 0.5,
  /** An aim's rough cost is taken at this share until it has been evaluated. */
  roughShare: 0.85,
  /** Times the logarithm of how many like it came first. Above 1, a class's total share is bounded. */
  sibling: 1.3,
  success: 1.5,
  /** For an aim that has just shortened the escape. */
  improvement: -0.5,
  guided: -4,
  aimless: 5,
  /** The most by which a later round shifts a rank at random. */
  noise: 2,
  carefulNoise: 1.5,
  /** The nodes that an aim, and the listing of a stage's aims, count as having used from the start. */
  firstNodes: 30,
  stageNodes: 60,
  /** Work on all the aims of one class counts against each, times this, once it passes so many nodes. */
  classEffort: 1.3,
  firstClassNodes: 200,
  /** For an aim that needs a piece that cannot be pushed, or a cell that Homer cannot get to, without a blast first. */
  blocked: 3,
  /** How much of the work that led to progress still counts against an aim. */
  fruitfulWork: 0.15,
  longestTurn: 250,
};

/** How much is listed for one stage. Placements are grouped by their pieces and by what they hit. */
export interface Breadth {
  readonly anchors: number;
  readonly groups: number;
  readonly placementsInGroup: number;
  readonly aimsInClass: number;
}

/** The first round lists little, as most rooms need no more. A careful one wants every site for the nearest blasts. */
export const BREADTH = {
  first: { anchors: 90, groups: 120, placementsInGroup: 6, aimsInClass: 40 },
  later: { anchors: 500, groups: 400, placementsInGroup: 8, aimsInClass: 60 },
  careful: { anchors: 70, groups: 90, placementsInGroup: 30, aimsInClass: 200 },
} satisfies Record<string, Breadth>;

/** What a placement's cost is raised by when there are too many to try: for each step from an exit, for each piece, and for missing the walls on the way out. */
export const REMOTENESS = { step: 12, piece: 20, aside: 120 };

export const MOST = {
  pieces: 14,
  /** For a blast that leaves as many walls as there were, or that a donut sets off. */
  sidePlacements: 6,
  aimsWithParking: 12,
  parkingPlaces: 6,
  /** Stages that differ only in where the crates and Homer are. */
  lookalikes: 3,
  /** The changed cells by which an aim is known to be met. A chain of donuts can change thousands. */
  results: 24,
  /** More spare donuts than this change no toll. */
  spareDonuts: 2,
  /** The cells of all the heuristic's tables that are kept. */
  fieldCells: 40_000,
};

/** The nodes of the first round of each kind, and how each round outgrows the one before. */
export const ROUND = {
  hastyNodes: 20_000,
  carefulNodes: 4000,
  hastyGrowth: 1.5,
  carefulGrowth: 1.15,
  /** The most of the best escape that a careful round takes as given. */
  longestOpening: 0.8,
};

export const MENDING = {
  /** For following a guide, for taking it up again from a stage, and for cutting the slack from an escape. */
  nodes: 4000,
  finishingNodes: 400,
  tighteningNodes: 6000,
  /** One deed left out or added counts as much as being this many deeds further from the end. */
  deedsPerChange: 6,
  mostChanges: 3,
  /** The most donuts that are added to light a fuse sooner. */
  longestTrain: 4,
};

/** The part of its time that a search gives to proofs, by its role. In a large room they are seldom to be had. */
export const PROOF_TIME = {
  /** Up to this many cells, walls included, the exact search is likely to finish. */
  smallRoomCells: 150,
  small: { alone: 0.8, proofs: 0.99 },
  smallSolved: { alone: 0.95, proofs: 0.99 },
  large: { alone: 0.1, proofs: 0.2 },
  /** After so many seconds, an escape seldom gets shorter. */
  settledSeconds: 5,
  settled: { alone: 0.5, proofs: 0.9 },
};

/** A careful round drops a node whose estimate, turnings aside, falls behind the best escape. */
export const PRUNING = {
  /** The seconds that an early stage may lose, as a later one can win them back. */
  slack: 12,
  /** How much dearer than its first estimate a way of pushing a piece may be, and still be in the tables. */
  detour: 25,
};
