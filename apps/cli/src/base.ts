import { InvalidArgumentError, Option } from 'commander';
import { addressOf, DEFAULT_PORT } from './serve/listen.ts';

export const baseOption = (help: string) =>
  new Option('--base <url>', help).argParser(parseBase).default(addressOf(DEFAULT_PORT));

function parseBase(text: string): string {
  // Without the slashes, "localhost:1600" would pass as an address with the scheme "localhost".
  if (!text.includes('://') || !URL.canParse(text)) {
    throw new InvalidArgumentError('Give a whole address, such as https://example.org/game/.');
  }
  return /^[!-~]+$/.test(text) ? text : new URL(text).href;
}
