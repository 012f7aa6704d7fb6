import type { Host } from './host.ts';
import { printable } from './output.ts';

const ERASE_LINE = '\r\x1b[K';

/** Rewrites one line of standard error in place, if that is a terminal. Empty text erases the line. */
export function showStatus({ stderr, env }: Host, text: string): void {
  if (!stderr.isTTY || env.TERM === 'dumb') return;
  // A line that wrapped could not be erased. Some terminals give their width as 0.
  const columns = stderr.columns || 80;
  stderr.write(ERASE_LINE + printable(text).slice(0, columns - 1));
}
