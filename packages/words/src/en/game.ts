import type { Game, GameEvent, Kind, Refusal, Rules } from '@critical-mass/core';
import type { Reason } from '@critical-mass/solver';
import { canExplode, capitalised, isCommonNoun, kindWithId, pluralFor } from '../wording.ts';

const plural = pluralFor('en');

const NAMES = new Map([
  ['outer-wall', 'Outer wall'],
  ['inner-wall', 'Inner wall'],
]);

export const seconds = (count: number) => `${count} s`;
export const kindName = (kind: Pick<Kind, 'id' | 'name'>) =>
  kind.name || (NAMES.get(kind.id) ?? capitalised(kind.id));

const theKind = (kind: Kind) => (isCommonNoun(kind) ? `the ${kindName(kind).toLowerCase()}` : kindName(kind));

export function refusal(refused: Refusal): string {
  switch (refused.reason) {
    case 'game-over':
      return 'The game is over. Undo or restart.';
    case 'no-donuts':
      return 'Homer has no donuts left.';
    case 'cell-taken':
      return 'There is already a donut here.';
    case 'blocked':
      return refused.kind.id === 'door'
        ? 'The door is jammed. Blow it open.'
        : `${capitalised(theKind(refused.kind))} is in the way.`;
    case 'jammed': {
      const behind = refused.behind
        ? `${theKind(refused.behind)} is behind it`
        : 'it is at the edge of the room';
      return `${capitalised(theKind(refused.kind))} will not move: ${behind}.`;
    }
  }
}

/** How a game ended, from its last events; empty while it goes on. A killing blast that `isMarked` needs no coordinates. */
export function ending(game: Game, events: readonly GameEvent[], isMarked = false): string {
  if (game.status === 'escaped') return `Escaped in ${seconds(game.time)}.`;
  if (game.status === 'timeout') return `Time ran out after ${seconds(game.time)}.`;
  const blast = events.find((event) => event.type === 'killed')?.by;
  if (!blast) return '';
  const { x, y } = blast.cell;
  const source = theKind(blast.item.kind);
  const cause = isMarked ? `the marked blast of ${source}` : `the blast of ${source} at (${x},${y})`;
  return `Homer was killed at ${seconds(game.time)} by ${cause}.`;
}

/** Why a room cannot be escaped, as the end of a sentence. */
export function whyImpossible(reason: Reason, kinds: readonly Kind[]): string {
  const anyOf = (ids: readonly string[]) =>
    kinds
      .filter(({ id }) => ids.includes(id))
      .map(kindName)
      .join(' or ');
  switch (reason.code) {
    case 'game-over':
      return 'the game is over';
    case 'no-breaker':
      return 'nothing in the room can break a door';
    case 'too-few-pieces':
      return 'too few pieces can still be used for the walls and the door that remain';
    case 'ruled-out':
      return 'the moves so far already do something that is ruled out';
    case 'out-of-reach':
      return `no ${anyOf(reason.kinds)} can be pushed within ${reason.radius} of the door`;
    case 'no-critical-mass':
      return `no critical mass of ${anyOf(reason.kinds)} can be made near enough to the door`;
    case 'walled-in':
      return 'Homer can never get to the door';
    case 'too-slow':
      return `no escape could end before ${seconds(reason.atLeast)}, which is too late`;
    case 'exhausted':
      return `every way of playing fails (${plural(reason.positions, { one: 'position', other: 'positions' })} tried)`;
  }
}

/** What a kind does, a sentence for each trait. */
export function explainKind(kind: Kind, kinds: readonly Kind[]): string[] {
  const named = (id: string) => kindName(kindWithId(kinds, id));
  const { strength, fuse, criticalMass, durability } = kind;
  const touch = {
    block: 'Blocks the way.',
    push: `Pushed in ${seconds(kind.seconds)}.`,
    consume: `Stepping on it uses it up, and takes ${seconds(kind.seconds)}.`,
    collect: `Picked up by stepping on it.${fuse === null ? '' : ` Explodes ${seconds(fuse)} after it is dropped.`}`,
  };
  const hit = `A blast of ${durability ?? 0} or more`;
  const fate = kind.chains
    ? 'sets it off'
    : kind.becomes
      ? `turns it into ${named(kind.becomes)}`
      : 'destroys it';
  const partners = kinds.filter((other) => other.id === kind.annihilates || other.annihilates === kind.id);
  return [
    touch[kind.touch],
    criticalMass !== null &&
      fuse !== null &&
      `A touching group of ${criticalMass} lights up, and explodes ${seconds(fuse)} later.`,
    canExplode(kind) &&
      strength !== null &&
      `Its blast has strength ${strength} and reaches ${plural(strength, { one: 'cell', other: 'cells' })}.`,
    durability === null ? 'No blast harms it.' : `${hit} ${fate}.`,
    partners.length > 0 && `Vanishes together with ${partners.map(kindName).join(' or ')} on touching.`,
  ].filter((sentence) => sentence !== false);
}

export const explainRule: Record<keyof Rules, (value: number) => string> = {
  timeLimit: (value) => `The time limit is ${seconds(value)}.`,
  donuts: (value) => `Homer starts with ${plural(value, { one: 'donut', other: 'donuts' })}.`,
  stepTime: (value) => `A step takes ${seconds(value)}.`,
  homerDurability: (value) => `Only a blast of ${value} or more kills Homer.`,
};
