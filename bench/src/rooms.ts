import { readLevel, type Level } from '@critical-mass/level';

export function levelOf(file: object): Level {
  const { level, errors } = readLevel(file);
  if (!level) throw new Error(`A benchmark's room is not valid: ${JSON.stringify(errors)}`);
  return level;
}

/**
 * A square room that is a third full of walls, crates and fissile pieces, none of which react. Its top three
 * rows are clear but for Homer and one crate, which `LAP` pushes to and fro for ever.
 */
export function furnishedRoom(side: number) {
  const wall = '#'.repeat(side);
  const row = (inside: string, left = '#') => `${left}${inside.padEnd(side - 2, '.').slice(0, side - 2)}#`;
  const furniture = (top: number) =>
    top % 2 === 0 ? '.==.$..J.==.M..S.B..'.repeat(4).slice(top % 7) : '...$......=.'.repeat(7);
  const body = Array.from({ length: side - 5 }, (_, top) =>
    row(top === 0 ? '' : furniture(top), top === side - 7 ? 'D' : '#'),
  );
  return { rows: [wall, row(''), row('@$'), row(''), ...body, wall], rules: { timeLimit: 36_000 } };
}

/** Ten moves, two of them pushes, that leave `furnishedRoom` as it was. */
export const LAP = 'rurrdlulld';
