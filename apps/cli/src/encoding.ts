import type { Fault } from '@critical-mass/text/decode.ts';
import { firstFitting, isEncoding, markedEncoding, nameOf } from '@critical-mass/text/encodings.ts';
import { english } from '@critical-mass/words/en';
import { InvalidArgumentError, Option } from 'commander';
import type { Finding } from './findings.ts';

/** The options of every command that takes INPUT. */
export interface InputOptions {
  readonly encoding?: string;
}

const EXAMPLES = 'windows-1250, iso-8859-2, windows-1252 or utf-16le';

export const encodingOption = () =>
  new Option('--encoding <name>', `the encoding of a file that is not UTF-8: ${EXAMPLES}, say`).argParser(
    parseEncoding,
  );

function parseEncoding(label: string): string {
  if (isEncoding(label)) return label;
  throw new InvalidArgumentError(`Name an encoding that browsers know, such as ${EXAMPLES}.`);
}

export function encodingFinding(bytes: Uint8Array, fault: Fault, encoding = 'utf-8'): Finding {
  return { message: causeOf(bytes, encoding), place: english.place(fault) };
}

function causeOf(bytes: Uint8Array, encoding: string): string {
  const marked = markedEncoding(bytes);
  if (marked) return `The text is marked as ${marked}, but is damaged here.`;
  const invalid = `The text is not valid ${nameOf(encoding)}.`;
  const fitting = firstFitting(bytes);
  if (!fitting) return `${invalid} It may be damaged, or not text at all.`;
  const examples = fitting.startsWith('utf-16') ? 'utf-16le or utf-16be' : EXAMPLES;
  return `${invalid} Name its encoding with --encoding, such as ${examples}.`;
}
