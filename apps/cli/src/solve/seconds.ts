import { InvalidArgumentError, Option } from 'commander';
import type { Host } from '../host.ts';

const DEFAULT_SECONDS = 10;
const FREE_START_UP_SECONDS = 0.1;

export const secondsOption = () =>
  new Option('--seconds <s>', 'how long to search each level')
    .argParser(parseSeconds)
    .default(DEFAULT_SECONDS);

/** What the process took to start, beyond a little. It comes out of the first level's budget. */
export const latenessOf = (host: Host) => Math.max(0, host.uptime() - FREE_START_UP_SECONDS);

function parseSeconds(text: string): number {
  const seconds = Number(text);
  if (/^\d*\.?\d+$/.test(text) && seconds > 0 && Number.isFinite(seconds)) return seconds;
  throw new InvalidArgumentError('Give a number of seconds above 0, such as 30 or 0.5.');
}
