import { findItems, HOMER, rowText, standardKind } from '@critical-mass/core';
import type { Game, Kind, Outcome, Rules } from '@critical-mass/core';
import { changedRules, changedTraits, type Level } from '@critical-mass/level';
import { english } from '@critical-mass/words/en';

/** The room as a text room, with the clock and the fuses below it. */
export function positionLines(game: Game): string[] {
  const { x, y } = game.homer;
  const rows = game.grid
    .map(rowText)
    .map((row, top) => (top === y - 1 ? row.slice(0, x - 1) + HOMER + row.slice(x) : row));
  return [...rows, statusLine(game), ...fuseLines(game)];
}

export function statusLine({ time, donuts, world }: Game): string {
  return `Time ${time} of ${english.seconds(world.rules.timeLimit)}   Donuts ${donuts}`;
}

/** A countdown for each lit item, the most urgent first. */
export function fuseLines(game: Game): string[] {
  return findItems(game, (item) => item.explodesAt !== null)
    .map(({ cell, item }) => ({ cell, kind: item.kind, left: (item.explodesAt ?? 0) - game.time }))
    .sort((a, b) => a.left - b.left)
    .map(({ cell, kind, left }) => {
      return `${english.kindName(kind)} at (${cell.x},${cell.y}) explodes in ${english.seconds(left)}.`;
    });
}

/** How the game ended, or that it has not. */
export function verdict({ game, events }: Outcome): string {
  return english.ending(game, events) || `Homer is still in the room after ${english.seconds(game.time)}.`;
}

/** The kinds that are in the room, or can come to be. */
export function kindsInPlay({ rows, kinds, rules }: Level): Kind[] {
  const glyphs = new Set(rows.join(''));
  const found = new Set(
    kinds.filter((kind) => glyphs.has(kind.glyph) || (kind.id === 'donut' && rules.donuts > 0)),
  );
  // A set's iterator also visits what is added on the way, so this follows whole chains.
  for (const { becomes } of found) {
    const successor = kinds.find((kind) => kind.id === becomes);
    if (successor) found.add(successor);
  }
  return kinds.filter((kind) => found.has(kind));
}

export function legendLine(level: Level): string {
  const entries = kindsInPlay(level).map((kind) => `${kind.glyph} ${english.kindName(kind)}`);
  return [`${HOMER} Homer`, ...entries].join('   ');
}

function kindLine(kind: Kind, level: Level): string {
  return `${kind.glyph} ${english.kindName(kind)}: ${english.explainKind(kind, level.kinds).join(' ')}`;
}

/** What a player who knows the standard rules must be told about this level. */
export function differenceLines(level: Level): string[] {
  const rules = Object.keys(changedRules(level)) as (keyof Rules)[];
  const changedKinds = kindsInPlay(level).filter((kind) => Object.keys(changedTraits(kind)).length > 0);
  return [
    ...rules.map((rule) => english.explainRule[rule](level.rules[rule])),
    ...changedKinds.map((kind) => `${standardKind(kind.id) ? 'Changed' : 'New'}: ${kindLine(kind, level)}`),
  ];
}

export function descriptionLines({ description }: Level): string[] {
  return description === '' ? [] : description.replaceAll('\t', ' ').split(/\r\n?|\n/);
}

export function rulesLines(level: Level): string[] {
  return [
    'Blow a door open and walk out before time is up. The clock runs only while Homer moves.',
    ...kindsInPlay(level).map((kind) => kindLine(kind, level)),
  ];
}
