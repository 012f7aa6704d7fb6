import {
  annihilateEachOther,
  cellIndex,
  kindNamed,
  type Item,
  type Kind,
  type World,
} from '@critical-mass/core';
import { concerns, VERBS, type EventPattern, type Verb } from '@critical-mass/level';

export const [EMPTY, BLOCK, PUSH, CONSUME, COLLECT] = [0, 1, 2, 3, 4];
const TOUCHES = { block: BLOCK, push: PUSH, consume: CONSUME, collect: COLLECT };

export const VERB_BITS = Object.fromEntries(VERBS.map((verb, at) => [verb, 1 << at])) as Record<Verb, number>;

const MOST_CODES = 128;
const INDESTRUCTIBLE = 255;
const NO_ITEM = -1;

/**
 * The kinds as tables by code. Code 0 is an empty cell, and each kind has a plain code. An item that
 * a ruled-out event names by its cell has a code of its own, so a position needs no item ids.
 */
export class Traits {
  readonly kinds: (Kind | undefined)[] = [undefined];
  readonly plain = new Uint8Array(MOST_CODES);
  readonly touch = new Uint8Array(MOST_CODES);
  readonly seconds = new Uint16Array(MOST_CODES);
  readonly durability = new Uint8Array(MOST_CODES).fill(INDESTRUCTIBLE);
  readonly strength = new Uint8Array(MOST_CODES);
  readonly fuse = new Uint16Array(MOST_CODES);
  readonly criticalMass = new Uint8Array(MOST_CODES);
  readonly chains = new Uint8Array(MOST_CODES);
  readonly becomes = new Uint8Array(MOST_CODES);
  /** The `VERB_BITS` of what must not happen to an item. */
  readonly ruledOut = new Uint16Array(MOST_CODES);
  readonly donut: number;
  readonly door: number;
  private readonly pairs = new Uint8Array(MOST_CODES * MOST_CODES);
  private readonly codes = new Map<string, number>();

  constructor(
    private readonly world: World,
    private readonly without: readonly EventPattern[],
  ) {
    for (const kind of world.kinds.values()) this.codeOf({ id: NO_ITEM, kind });
    this.donut = this.codeOf({ id: NO_ITEM, kind: kindNamed(world, 'donut') });
    this.door = this.codeOf({ id: NO_ITEM, kind: kindNamed(world, 'door') });
  }

  annihilate(a: number, b: number): boolean {
    return this.pairs[a * MOST_CODES + b] === 1;
  }

  /** Whether none of these `VERB_BITS` is ruled out for an item. */
  allows(code: number, verbs: number): boolean {
    return ((this.ruledOut[code] ?? 0) & verbs) === 0;
  }

  mayPush(code: number): boolean {
    return this.touch[code] === PUSH && this.allows(code, VERB_BITS.pushed);
  }

  /** An item's code, and those into which it may be turned. */
  formsOf(code: number): number[] {
    const forms = new Set([code]);
    for (const form of forms)
      if (this.becomes[form] && this.allows(form, VERB_BITS.turned)) forms.add(this.becomes[form]);
    return [...forms];
  }

  /** Past the last code an item counts as plain. That rules out less, so the search checks each escape it finds. */
  codeOf(item: Pick<Item, 'id' | 'kind'>): number {
    const { world, without } = this;
    const { id, kind } = item;
    const own = without.filter(({ cell }) => cell && cellIndex(world, cell) === id).map(({ verb }) => verb);
    const key = `${kind.id} ${own.sort().join()}`;
    const known = this.codes.get(key);
    if (known !== undefined) return known;
    if (this.kinds.length === MOST_CODES) return this.codeOf({ id: NO_ITEM, kind });

    const code = this.kinds.push(kind) - 1;
    this.codes.set(key, code);
    this.plain[code] = this.kinds.indexOf(kind);
    this.touch[code] = TOUCHES[kind.touch];
    this.seconds[code] = kind.touch === 'collect' ? world.rules.stepTime : kind.seconds;
    this.durability[code] = kind.durability ?? INDESTRUCTIBLE;
    this.strength[code] = kind.strength ?? 0;
    this.fuse[code] = kind.fuse ?? 0;
    this.criticalMass[code] = kind.criticalMass ?? 0;
    this.chains[code] = Number(kind.chains);
    this.ruledOut[code] = without
      .filter((pattern) => concerns(pattern, item, world))
      .reduce((bits, { verb }) => bits | VERB_BITS[verb], 0);
    this.kinds.forEach((other, at) => {
      if (other && annihilateEachOther(kind, other))
        this.pairs[code * MOST_CODES + at] = this.pairs[at * MOST_CODES + code] = 1;
    });
    if (kind.becomes !== null) this.becomes[code] = this.codeOf({ id, kind: kindNamed(world, kind.becomes) });
    return code;
  }
}
