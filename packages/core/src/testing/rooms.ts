import fc from 'fast-check';
import { STANDARD_RULES } from '../game.ts';
import { makeKind, STANDARD_KINDS } from '../kinds.ts';

const COMMANDS = { u: 'up', d: 'down', l: 'left', r: 'right', x: 'drop' };

export const commands = (letters) => [...letters].map((letter) => COMMANDS[letter]);

/** A setup from rows drawn on one line, with `|` between them. */
export const room = (drawing, rules = {}, traits = {}) => ({
  rows: drawing.split('|'),
  rules: { ...STANDARD_RULES, ...rules },
  kinds: STANDARD_KINDS.map((kind) => ({ ...kind, ...traits[kind.id] })),
});

export const anyCommands = fc.array(fc.constantFrom(...Object.values(COMMANDS)), {
  maxLength: 60,
  size: 'max',
});

const between = (min, max) => fc.integer({ min, max });
const maybe = (arbitrary) => fc.oneof(fc.constant(null), arbitrary);
const anyTarget = fc.constantFrom('crate', 'beer', 'donut', 'jupiter', 'saturn', 'inner-wall', 'pluto');

const anyTraits = fc.record({
  touch: fc.constantFrom('push', 'push', 'push', 'block', 'consume'),
  seconds: between(1, 6),
  durability: fc.constantFrom(1, 1, 1, 2, 3, null),
  strength: between(1, 3),
  fuse: between(1, 9),
  criticalMass: maybe(between(2, 3)),
  chains: fc.boolean(),
  becomes: maybe(anyTarget),
  annihilates: maybe(anyTarget),
});

function withTraits(kind, traits) {
  if (!traits || kind.id === 'outer-wall') return kind;
  const touch = kind.id === 'door' || kind.id === 'donut' ? kind.touch : traits.touch;
  const becomes = traits.chains || kind.id === 'donut' ? null : traits.becomes;
  return { ...kind, ...traits, touch, becomes };
}

const KINDS = [...STANDARD_KINDS, makeKind({ id: 'pluto', glyph: 'P', touch: 'push' })];

const anyKinds = fc
  .array(maybe(anyTraits), { minLength: KINDS.length, maxLength: KINDS.length })
  .map((traits) => KINDS.map((kind, index) => withTraits(kind, traits[index])));

const anyRows = (largest) =>
  fc.tuple(between(3, largest - 2), between(3, largest - 2)).chain(([width, height]) =>
    fc
      .tuple(
        fc.array(fc.constantFrom(...'.............JJJSSS$MBOOP=#'), {
          minLength: width * height,
          maxLength: width * height,
        }),
        between(0, width * height - 1),
        between(0, height - 1),
      )
      .map(([glyphs, homer, door]) => {
        const inside = glyphs.with(homer, '@').join('');
        const wall = '#'.repeat(width + 2);
        const rows = Array.from(
          { length: height },
          (_, top) => `${top === door ? 'D' : '#'}${inside.slice(top * width, (top + 1) * width)}#`,
        );
        return [wall, ...rows, wall];
      }),
  );

/** Valid rooms, half of them with random traits. */
export const anySetup = (largest = 8) =>
  fc.record({
    rows: anyRows(largest),
    rules: fc.record({
      timeLimit: between(10, 120),
      donuts: between(0, 3),
      stepTime: fc.constantFrom(1, 1, 2, 3),
      homerDurability: fc.constantFrom(1, 1, 2, 4),
    }),
    kinds: fc.oneof(fc.constant(KINDS), anyKinds),
  });
