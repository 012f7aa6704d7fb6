import { LIMITS, lint, load } from '@critical-mass/level';
import { deflateSync } from 'node:zlib';
import { COMMAND } from './app.ts';
import { measureCommand } from './command.ts';
import { mean, median, secondsOf, secondsText, type Figure } from './figures.ts';
import { furnishedRoom, LAP } from './rooms.ts';

const packOf = (count: number, side: number) =>
  JSON.stringify({ levels: Array<object>(count).fill({ ...furnishedRoom(side), solution: LAP.repeat(10) }) });

const PAST_A_LIMIT: Record<string, () => string> = {
  'a 100 MiB file': () => '#'.repeat(100 * 2 ** 20),
  'a link that inflates to 500 MiB': () =>
    `#/play?z=${deflateSync(Buffer.alloc(500 * 2 ** 20, ' ')).toString('base64url')}&v=1`,
  '1,001 levels of 64 × 64': () => packOf(LIMITS.levels + 1, 64),
  '2 million levels': () => `{"levels":[${'{},'.repeat(2e6)}{}]}`,
  '999999999r': () => JSON.stringify({ ...furnishedRoom(20), solution: '999999999r' }),
  'nesting 8 million deep': () => '['.repeat(8e6),
};

function refusal(name: string, input: string): Figure {
  const { status, seconds, megabytes } = measureCommand(COMMAND, ['check', '-'], input);
  return {
    name: `Refusing ${name}`,
    measured: `${secondsText(seconds)}, ${megabytes.toFixed(0)} MB`,
    target: 'under 1 s and 256 MB',
    isMet: status === 1 && seconds < 1 && megabytes < 256,
  };
}

/** The mean over 1,000 levels in all, so that both sizes pay their share of garbage collection. */
function secondsToCheck(count: number): number {
  const text = packOf(count, 20);
  const check = () => {
    if (load(text).content?.levels.map(lint).length !== count) throw new Error('The pack did not load.');
  };
  return mean(Array.from({ length: 1000 / count }, () => secondsOf(check)));
}

export function loader(): Figure[] {
  const rounds = Array.from({ length: 11 }, () => [secondsToCheck(100), secondsToCheck(1000)] as const);
  const [hundred, thousand] = [median(rounds.map(([few]) => few)), median(rounds.map(([, many]) => many))];
  const linear = {
    name: 'Loading and linting 100 and 1,000 levels',
    measured: `${secondsText(hundred)}, ${secondsText(thousand)} (${(thousand / hundred).toFixed(1)} times)`,
    target: 'linear',
    isMet: thousand / hundred < 15,
  };
  return [linear, ...Object.entries(PAST_A_LIMIT).map(([name, make]) => refusal(name, make()))];
}
