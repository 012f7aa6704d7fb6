import { distance, type GameEvent, type Size } from '@critical-mass/core';
import type { CSSProperties } from 'react';
import type { Shape } from '../art/shapes.ts';
import { Paths } from '../art/SpriteImage.tsx';
import { At, Drawing } from '../board/marks.tsx';
import { beatsOf, blastsIn } from './beats.ts';
import { embersOf, flamesOf, smokeOf, sparksOf } from './clouds.ts';
import { Later } from './Later.tsx';
import { outlineOf } from './outline.ts';
import { cellsReached, depthsOf } from './reach.ts';
import { Sheet } from './Sheet.tsx';

/** The light of a blast reaches this many cells past its rim. */
const GLARE = { spill: 2, widest: 7 };

/** Smoke and embers appear under the flames after this long. */
const SMOULDER_MS = 180;

/** Shapes that move as one. They are drawn only once it is shown. */
function Cloud({
  className,
  style,
  draw,
}: {
  className: string;
  style: CSSProperties;
  draw: () => readonly Shape[];
}) {
  return (
    <Drawing className={`cloud ${className}`} style={style}>
      <Paths shapes={draw()} />
    </Drawing>
  );
}

interface Props {
  room: Size;
  events: readonly GameEvent[];
  beat: number;
}

/** The blasts of one beat: a flash, fire on the cells that they reach, sparks and smoke. */
export function Fire({ room, events, beat }: Props) {
  const { lastBeat, beatOf } = beatsOf(events);
  const blasts = blastsIn(events).filter((blast) => beatOf(blast) === beat);
  const earlier = blastsIn(events).filter((blast) => beatOf(blast) < beat);
  // The middle beats of a long chain would otherwise pile up layers.
  const isLavish = beat === 0 || beat === lastBeat;
  const [first] = blasts;
  if (!first) return null;
  const depthAt = depthsOf(room, blasts);
  const cells = cellsReached(room, depthAt);
  const front = { blasts, cells, depthAt };
  const depthBefore = depthsOf(room, earlier);

  // Blasts that overlap grow as one ball. Scattered ones have no one place to grow from.
  const isHuddle = blasts.every(({ cell }) => distance(cell, first.cell) <= first.strength);
  const middle = (axis: 'x' | 'y') =>
    isHuddle ? blasts.reduce((sum, { cell }) => sum + cell[axis], 0) / blasts.length : first.cell[axis];
  const [x, y] = [middle('x'), middle('y')];
  const style = {
    transformOrigin: `${(x - 0.5) * 100}% ${(y - 0.5) * 100}%`,
    '--grows': +isHuddle,
  } as CSSProperties;
  const cloud = (className: string, draw: () => readonly Shape[]) => (
    <Cloud {...{ className, style, draw }} />
  );
  const radius = Math.min(first.strength + GLARE.spill, GLARE.widest);
  const side = radius * 2 + 1;
  return (
    <>
      {earlier.length === 0 && (
        <At cell={{ x: x - radius, y: y - radius, width: side, height: side }} className="glare" />
      )}
      <Sheet cells={cells} />
      {/* A cell flashes once however long the chain is, since a strobe can bring on a seizure. */}
      <Drawing className="flash">
        <path d={outlineOf(cells.filter((cell) => depthBefore(cell) === 0))} />
      </Drawing>
      {cloud('flames', () => flamesOf(front))}
      {isLavish && cloud('sparks', () => sparksOf({ cell: { x, y }, strength: first.strength }))}
      <Later ms={SMOULDER_MS}>
        {cloud('smoke', () => smokeOf(front, 30))}
        {isLavish && cloud('smoke slow', () => smokeOf(front, 40))}
        {isLavish && cloud('embers', () => embersOf(front))}
      </Later>
    </>
  );
}
