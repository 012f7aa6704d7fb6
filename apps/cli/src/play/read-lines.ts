import { LIMITS } from '@critical-mass/level';
import { english } from '@critical-mass/words/en';
import type { Readable } from 'node:stream';
import { Failure } from '../failure.ts';

/** Like readline, but it reads no further ahead than it must, and gives up on a line without end. */
export async function* readLines(stream: Readable): AsyncGenerator<string> {
  let unfinished = '';
  let afterReturn = false;
  for await (const chunk of stream.setEncoding('utf8') as AsyncIterable<string>) {
    // A CRLF may be split between two chunks.
    const pieces = (afterReturn ? chunk.replace(/^\n/, '') : chunk).split(/\r\n?|\n/);
    afterReturn = chunk.endsWith('\r');
    const rest = pieces.pop() ?? '';
    for (const piece of pieces) {
      yield unfinished + piece;
      unfinished = '';
    }
    unfinished += rest;
    if (unfinished.length > LIMITS.inputBytes) {
      throw new Failure([`error: standard input: ${english.problem({ code: 'too-large', place: {} })}`]);
    }
  }
  if (unfinished !== '') yield unfinished;
}
