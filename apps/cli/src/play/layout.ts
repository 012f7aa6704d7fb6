import type { Size } from '@critical-mass/core';
import { english } from '@critical-mass/words/en';
import type { Colors } from 'picocolors/types';
import { printable } from '../output.ts';
import { boardLines, CELL_WIDTH, paintGlyph, paintHomer } from './board.ts';
import * as describe from './describe.ts';
import { KEY_HELP, KEY_HINT } from './keys.ts';
import type { Playthrough } from './playthrough.ts';

const LINES_AROUND_BOARD = 4;
const PANEL_WIDTH = 34;
const GAP = '  ';

/** Breaks text into printable lines of at most `width` characters, between words where it can. */
function wrap(lines: readonly string[], width: number): string[] {
  const piece = new RegExp(`\\S.{0,${Math.max(1, width - 1)}}(?= |$)|\\S{1,${Math.max(1, width)}}`, 'gu');
  return lines.flatMap((line) => printable(line).match(piece) ?? ['']);
}

function cut(line: string, width: number): string {
  const characters = Array.from(printable(line));
  return characters.length > width ? `${characters.slice(0, width - 1).join('')}…` : characters.join('');
}

function filled(lines: readonly string[], height: number): string[] {
  return Array.from({ length: height }, (_, index) => lines[index] ?? '');
}

/** The whole screen during play. A room too large for it scrolls with Homer. */
export function gameScreen(playthrough: Playthrough, message: string, size: Size, colours: Colors): string[] {
  const { now, heading } = playthrough;
  const { world, status } = now.game;
  const height = Math.max(1, size.height - LINES_AROUND_BOARD);
  const hasPanel = size.width >= Math.min(world.width, 20) * CELL_WIDTH + GAP.length + PANEL_WIDTH;
  const boardSpace = hasPanel ? size.width - GAP.length - PANEL_WIDTH : size.width;
  const view = {
    width: Math.min(world.width, Math.floor(boardSpace / CELL_WIDTH)),
    height: Math.min(world.height, height),
  };
  const board = boardLines(now, view, colours);
  const boardWidth = view.width * CELL_WIDTH;
  const panelWidth = size.width - boardWidth - GAP.length;
  const panel = hasPanel ? panelLines(playthrough, { width: panelWidth, height }, colours) : [];
  const body = Array.from({ length: Math.max(board.length, panel.length) }, (_, index) => {
    return (board[index] ?? ' '.repeat(boardWidth)) + (panel[index] ? GAP + panel[index] : '');
  });

  const tone = { playing: colours.yellow, escaped: colours.green, killed: colours.red, timeout: colours.red };
  const lines = [
    colours.bold(cut(heading, size.width)),
    cut(describe.statusLine(now.game), size.width),
    ...body,
    tone[status](cut(english.ending(now.game, now.events) || message, size.width)),
    colours.dim(cut(hintFor(playthrough), size.width)),
  ];
  return filled(lines, size.height);
}

function hintFor({ now, hasEscaped, isLastLevel }: Playthrough): string {
  if (now.game.status === 'playing') return KEY_HINT;
  const onward = isLastLevel ? 'Enter finish  ' : 'Enter next level  ';
  return `${hasEscaped ? onward : ''}z undo  0 restart  q quit`;
}

/** The most pressing comes first, since a short terminal cuts off the end. */
function panelLines({ level, now }: Playthrough, { width, height }: Size, colours: Colors): string[] {
  const legend = describe
    .kindsInPlay(level)
    .map((kind) => `${paintGlyph(kind, colours)} ${cut(english.kindName(kind), width - 2)}`);
  const sections = [
    wrap(describe.fuseLines(now.game).slice(0, height), width).map(colours.red),
    wrap(describe.differenceLines(level), width).map(colours.cyan),
    [`${paintHomer(colours)} Homer`, ...legend],
    wrap(describe.descriptionLines(level), width),
  ];
  const lines = sections.flatMap((section) => (section.length > 0 ? ['', ...section] : [])).slice(1);
  return lines.length > height ? [...lines.slice(0, height - 1), colours.dim('… h shows the rest')] : lines;
}

/** The keys, the rules and all that the panel may have cut off, a screenful at a time. */
export function helpScreens({ level, now }: Playthrough, size: Size, colours: Colors): string[][] {
  const sections = [
    KEY_HELP,
    describe.fuseLines(now.game),
    describe.descriptionLines(level),
    describe.differenceLines(level),
    describe.rulesLines(level),
  ];
  const text = sections.flatMap((section) => (section.length > 0 ? ['', ...section] : [])).slice(1);
  const lines = wrap(text, size.width);
  const height = Math.max(1, size.height - 1);
  const count = Math.ceil(lines.length / height);
  return Array.from({ length: count }, (_, page) => [
    ...filled(lines.slice(page * height, (page + 1) * height), height),
    colours.inverse(cut(`Help ${page + 1}/${count}: press any key`, size.width)),
  ]);
}
