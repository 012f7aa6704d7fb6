import type { Command } from '@critical-mass/core';
import { parseMoves } from '@critical-mass/level';
import { Failure } from './failure.ts';
import { findingLine, findingOf } from './findings.ts';

/** The move string given to an option. A fault in it ends the command. */
export function readMoves(option: string, text: string): Command[] {
  const parsed = parseMoves(text);
  if (!parsed.ok) throw new Failure([findingLine('error', option, findingOf(parsed.problem))]);
  return parsed.commands;
}
