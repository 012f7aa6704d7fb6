import { standardKind, type Kind } from '@critical-mass/core';
import { KIND_SHAPES, type KindShape } from '@critical-mass/level';
import { remembered } from '@critical-mass/ui/remembered.ts';
import { DRAWINGS } from './kind-shapes.ts';
import { circle, inked, type Sprite } from './shapes.ts';

export const NEW_KIND_COLOUR = '#b48ead';

const SPARK = { ...inked('M26 16l-5 7h3.5l-1.5 6 7-8h-4l2-5z', '#ffc233'), width: 1.2 };
const BADGE = inked(circle(16, 17, 6.8), '#fffdf5');

function suitedTo({ touch, chains, criticalMass }: Kind): KindShape[] {
  if (touch === 'block') return ['pillar', 'cone', 'gear'];
  if (touch === 'consume') return ['flask', 'battery', 'gem'];
  if (chains) return ['mine', 'comet', 'barrel'];
  return criticalMass === null ? ['barrel', 'gear', 'gem'] : ['planet', 'moon', 'star'];
}

/** A new kind's picture, and the shape that it shows. */
interface OwnSprite extends Sprite {
  readonly shape: KindShape;
}

/**
 * The pictures of a room's new kinds, by id. One that names no shape gets the first that suits it and is free,
 * so adding a kind changes no earlier one. A spark tells that it explodes.
 */
export const ownSprites = remembered((kinds: readonly Kind[]): ReadonlyMap<string, OwnSprite> => {
  const taken = new Set(kinds.map(({ shape }) => shape));
  const sprites = new Map<string, OwnSprite>();
  for (const kind of kinds) {
    if (standardKind(kind.id)) continue;
    const free = [...suitedTo(kind), ...KIND_SHAPES].find((each) =>
      kind.shape ? each === kind.shape : !taken.has(each),
    );
    const shape = free ?? 'gem';
    taken.add(shape);
    const shapes = DRAWINGS[shape](kind.color ?? NEW_KIND_COLOUR);
    if (kind.chains || kind.criticalMass !== null) shapes.push(SPARK);
    // Once every shape is taken, only its glyph can tell a kind from the others.
    sprites.set(
      kind.id,
      free ? { shape, shapes } : { shape, shapes: [...shapes, BADGE], letter: kind.glyph },
    );
  }
  return sprites;
});
