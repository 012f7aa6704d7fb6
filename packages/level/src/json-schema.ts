import * as z from 'zod/mini';
import { LIMITS } from './limits.ts';
import { levelShape } from './level-shape.ts';
import { packHeadingSchema, rulesSchema, traitsSchema } from './schema.ts';

const HEADING = {
  $schema: 'The address of this schema, for text editors.',
  version: 'The format version.',
  title: 'Shown above the room.',
  author: 'Who made it.',
};

const registry = z.registry<{ description: string }>();

function describe<Shape extends Record<string, z.ZodMiniType>>(
  { shape }: { shape: Shape },
  descriptions: Record<keyof Shape, string>,
): void {
  for (const [key, schema] of Object.entries(shape))
    registry.add(schema, { description: descriptions[key as keyof Shape] });
}

describe(levelShape, {
  ...HEADING,
  description: 'A few sentences for the player.',
  rows: 'The room, one string a row: # outer wall, = inner wall, D door, $ crate, B beer, O donut, M Mars, J Jupiter, S Saturn, @ Homer, . floor.',
  rules: 'Changes to the standard rules.',
  kinds: 'Changed traits of built-in kinds, and new kinds, by id.',
  solution: 'The intended escape: u, d, l, r, and x to drop a donut. A count repeats the next letter.',
  otherSolutions: 'More escapes, each with its moves and a name. The quickest of all is the par.',
  hints: 'Up to three hints, which a player gets in turn before those of the solver.',
  idea: 'Events that every escape is meant to need, such as turned:saturn or destroyed@6,10.',
});
describe(packHeadingSchema, {
  ...HEADING,
  id: 'Stays the same when the pack is revised, so that players keep their progress.',
  introduction: 'Shown above the list of rooms.',
  ending: 'Shown once every room has been escaped.',
  levels: 'The rooms, in order of play.',
});
describe(rulesSchema, {
  timeLimit: 'Seconds on the clock. Standard: 600.',
  donuts: 'Donuts that Homer starts with. Standard: 5.',
  stepTime: 'Seconds to walk one cell. Standard: 1.',
  homerDurability: 'The weakest blast that kills Homer. Standard: 1.',
});
describe(traitsSchema, {
  glyph: 'Its character in the rows. A new kind needs one.',
  name: 'The name that players see.',
  color: 'Its colour, as #rrggbb.',
  shape: 'The picture of a new kind. Without one, it gets a shape that suits its traits.',
  touch: 'What happens when Homer walks into it. A new kind needs block, push or consume.',
  seconds: 'How long a push or a drink lasts.',
  durability: 'The weakest blast that hits it; null is indestructible.',
  strength: 'The reach and power of its blast.',
  fuse: 'Seconds from being lit to exploding.',
  criticalMass: 'How many must touch to light.',
  chains: 'Whether it explodes when a blast hits it.',
  becomes: 'The kind that a blast turns it into.',
  annihilates: 'The kind with which it vanishes on touching.',
});

/** The JSON Schema of a level or pack file, generated from the schema that the loader uses. */
export function makeJsonSchema(): object {
  const levels = z.array(levelShape).check(z.minLength(1), z.maxLength(LIMITS.levels));
  const file = z.union([levelShape, z.extend(packHeadingSchema, { levels })]);
  return {
    title: 'Critical Mass level or pack',
    ...z.toJSONSchema(file, { metadata: registry, target: 'draft-7' }),
  };
}
