import { allErrors, allWarnings, LIMITS, load, parseLink, separateLinks } from '@critical-mass/level';
import type { Content, Loaded, Problem } from '@critical-mass/level';
import { decodeText } from '@critical-mass/text/decode.ts';
import { createReadStream } from 'node:fs';
import type { Readable } from 'node:stream';
import { encodingFinding, type InputOptions } from './encoding.ts';
import { codeOf, Failure, reasonOf } from './failure.ts';
import { findingLine, findingOf, type Finding } from './findings.ts';
import type { Host } from './host.ts';
import { print } from './output.ts';

export const STANDARD_INPUT = '-';
export const INPUT_HELP = 'a level or pack file, a text room, a share link, or - for standard input';

const MOST_LINES_SHOWN = 20;

const UNREADABLE = new Map([
  ['ENOENT', 'There is no such file.'],
  ['ENOTDIR', 'There is no such file.'],
  ['EISDIR', 'This is a directory, not a file.'],
  ['EACCES', 'The file cannot be read: permission denied.'],
]);

/** `source` is what messages call the input. */
export type Opened = { readonly source: string } & (
  { readonly loaded: Loaded; readonly unreadable?: never } | { readonly unreadable: Finding }
);

export async function openInput(input: string, { encoding }: InputOptions, host: Host): Promise<Opened> {
  if (/^https?:\/\//i.test(input) || parseLink(input))
    return { source: 'link', loaded: loadOne(input, 'link', host) };
  const isPiped = input === STANDARD_INPUT;
  const source = isPiped ? 'standard input' : shortened(input) || '""';
  let bytes: Uint8Array;
  try {
    bytes = await readUpToLimit(isPiped ? host.stdin : createReadStream(input));
  } catch (error) {
    const message = UNREADABLE.get(codeOf(error) ?? '') ?? `It cannot be read: ${reasonOf(error)}.`;
    return { source, unreadable: { message, place: '' } };
  }
  if (bytes.length > LIMITS.inputBytes) return { source, loaded: load(bytes) };
  const { text, fault } = decodeText(bytes, encoding);
  const loaded = loadOne(text, source, host);
  // No choice of encoding would make a Sokoban file open.
  if (!fault || loaded.errors[0]?.code === 'sokoban') return { source, loaded };
  return { source, unreadable: encodingFinding(bytes, fault, encoding) };
}

function loadOne(text: string, source: string, host: Host): Loaded {
  const [first = text, ...others] = separateLinks(text);
  if (others.length > 0) {
    const message = `There are ${others.length + 1} links here, and only the first whole one is read.`;
    print(host.stderr, [findingLine('warning', source, { message, place: '' })]);
  }
  return load(first);
}

/** The levels of a valid input. Its warnings go to standard error; its errors end the command. */
export async function readContent(input: string, options: InputOptions, host: Host): Promise<Content> {
  const opened = await openInput(input, options, host);
  const { source } = opened;
  if (opened.unreadable) throw new Failure([findingLine('error', source, opened.unreadable)]);
  const { loaded } = opened;
  print(host.stderr, listed('warning', source, allWarnings(loaded)));
  if (!loaded.content) throw new Failure(listed('error', source, allErrors(loaded)));
  if (loaded.link?.moves) {
    const message = 'These moves are not used; only the web app shows a replay.';
    print(host.stderr, [findingLine('warning', source, { message, place: 'moves' })]);
  }
  return loaded.content;
}

function listed(severity: 'error' | 'warning', source: string, problems: readonly Problem[]): string[] {
  const lines = problems
    .slice(0, MOST_LINES_SHOWN)
    .map((problem) => findingLine(severity, source, findingOf(problem)));
  const hidden = problems.length - lines.length;
  return hidden > 0 ? [...lines, `…and ${hidden} more, which "critical-mass check" lists.`] : lines;
}

/** Stops just past the limit: that is enough for the loader to refuse it, even if it never ends. */
async function readUpToLimit(stream: Readable): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream as AsyncIterable<Buffer>) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > LIMITS.inputBytes) break;
  }
  return Buffer.concat(chunks);
}

function shortened(path: string): string {
  return path.length > 200 ? `${path.slice(0, 100)}…${path.slice(-100)}` : path;
}
