import { DIFFICULTIES, generate, type Difficulty } from '@critical-mass/generator';
import { ideaOf, lint, parOf, solutionOf, type Level } from '@critical-mass/level';
import { checkNeeds, localOracle, rateRoom, weighPieces } from '@critical-mass/solver/analysis';
import { storyOf } from '@critical-mass/solver/story';
import { median, secondsText, tally, type Figure } from './figures.ts';

/** Not the seeds that the generator's weights were set with. */
const SEEDS = Array.from({ length: 100 }, (_, index) => 1000 + index);
const PROOF_SECONDS = 10;
const BANDS = { easy: [1, 4], medium: [5, 6], hard: [7, 10] } as const;
const LEAST_STORIES = 20;

const goOn = () => Promise.resolve();
const oracle = localOracle(goOn);

/** Each room is checked by the solver, which shares no search with the generator. */
async function examine(level: Level) {
  const verdict = await oracle.ask({ setup: level, seconds: PROOF_SECONDS });
  const needs = Object.values(
    await checkNeeds(oracle, { setup: level, events: ideaOf(level), seconds: PROOF_SECONDS }),
  );
  const pieces = await weighPieces(oracle, { setup: level, verdict, seconds: PROOF_SECONDS });
  const story = storyOf(level, solutionOf(level));
  return {
    isParProved:
      verdict.verdict === 'solved' &&
      verdict.optimal &&
      verdict.time === parOf(level) &&
      lint(level).length === 0,
    eventsProved: needs.every(({ needed }) => needed) ? needs.length : 0,
    shareThatMatters: pieces.filter(({ matters }) => matters).length / pieces.length,
    rating: (await rateRoom(level, solutionOf(level), goOn))?.difficulty ?? NaN,
    story: story.map(({ type, kinds, agent }) => `${type} ${kinds.join()} ${agent?.kind ?? ''}`).join(),
  };
}

async function measure(difficulty: Difficulty): Promise<Figure[]> {
  const rooms = [];
  for (const seed of SEEDS) {
    const began = performance.now();
    const level = generate(seed, difficulty, { style: 'puzzle' });
    rooms.push({ seconds: (performance.now() - began) / 1000, ...(await examine(level)) });
  }
  const [times, ratings] = [rooms.map(({ seconds }) => seconds), rooms.map(({ rating }) => rating)];
  const [[least, most], leastEvents] = [BANDS[difficulty], difficulty === 'easy' ? 1 : 2];
  const stories = new Set(rooms.map(({ story }) => story)).size;
  const counts = [...new Set(ratings)]
    .sort((a, b) => a - b)
    .map((each) => `${each}: ${ratings.filter((rating) => rating === each).length}`);
  console.log(`  Rooms by rating. ${counts.join(', ')}`);
  return [
    {
      name: 'Median time',
      measured: secondsText(median(times)),
      target: 'under 5 s',
      isMet: median(times) < 5,
    },
    {
      name: 'Worst time',
      measured: secondsText(Math.max(...times)),
      target: 'under 10 s',
      isMet: Math.max(...times) < 10,
    },
    tally(
      'Par proved best',
      rooms.map(({ isParProved }) => isParProved),
    ),
    tally(
      `Idea proved, of at least ${leastEvents}`,
      rooms.map(({ eventsProved }) => eventsProved >= leastEvents),
    ),
    tally(
      '80% of pieces proved to matter',
      rooms.map(({ shareThatMatters }) => shareThatMatters >= 0.8),
    ),
    tally(
      `Rated ${least} to ${most}`,
      ratings.map((rating) => rating >= least && rating <= most),
    ),
    {
      name: 'Different stories',
      measured: String(stories),
      target: `at least ${LEAST_STORIES}`,
      isMet: stories >= LEAST_STORIES,
    },
  ];
}

export const PUZZLE_BENCHMARKS = Object.fromEntries(
  DIFFICULTIES.map((difficulty) => [`puzzles-${difficulty}`, () => measure(difficulty)]),
);
