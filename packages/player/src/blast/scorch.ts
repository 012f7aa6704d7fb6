import { cellIndex, isInside, type Cell, type Frame, type Size } from '@critical-mass/core';
import type { Sprite } from '../art/shapes.ts';
import { beatsOf, blastsIn } from './beats.ts';
import { noise } from './noise.ts';
import { cellsReached, depthsOf, type Source } from './reach.ts';
import { SOOT_VARIANTS, sootSprite } from './soot.ts';

const [REACHED, SOURCE] = [1, 2];
const AROUND = [
  [-1, -1],
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
] as const;

/** What the blasts of an attempt have left on the floor. A move without a blast keeps the same one. */
interface Scorch {
  readonly marks: Uint8Array;
  readonly spriteAt: (cell: Cell) => Sprite | undefined;
}

function burnt(room: Size, before: Scorch | undefined, blasts: readonly Source[]): Scorch | undefined {
  if (blasts.length === 0) return before;
  const marks = before?.marks.slice() ?? new Uint8Array(room.width * room.height);
  for (const cell of cellsReached(room, depthsOf(room, blasts))) marks[cellIndex(room, cell)] ||= REACHED;
  for (const { cell } of blasts) marks[cellIndex(room, cell)] = SOURCE;
  const has = (x: number, y: number) => isInside(room, { x, y }) && marks[cellIndex(room, { x, y })] !== 0;
  function spriteAt(cell: Cell): Sprite | undefined {
    const { x, y } = cell;
    if (!has(x, y)) return undefined;
    const around = AROUND.map(([dx, dy]) => has(x + dx, y + dy));
    return sootSprite(
      around,
      marks[cellIndex(room, cell)] === SOURCE,
      Math.floor(noise(cell, 0) * SOOT_VARIANTS),
    );
  }
  return { marks, spriteAt };
}

const known = new WeakMap<Frame, Scorch | undefined>();

/** It is read from the history, so undo, restart, a replay and a reloaded game need do nothing about it. */
function scorchAfter(last: Frame | null): Scorch | undefined {
  const unseen: Frame[] = [];
  let frame = last;
  for (; frame && frame.cause !== 'restart' && !known.has(frame); frame = frame.previous) unseen.push(frame);
  let scorch = frame ? known.get(frame) : undefined;
  for (const each of unseen.reverse()) {
    scorch = burnt(each.game.world, scorch, blastsIn(each.events));
    known.set(each, scorch);
  }
  return scorch;
}

/** The scorch marks at a frame, once this many `beats` of its own blasts have been shown. */
export function scorchAt(frame: Frame, beats = Infinity): Scorch['spriteAt'] | undefined {
  const { lastBeat, beatOf } = beatsOf(frame.events);
  if (beats > lastBeat) return scorchAfter(frame)?.spriteAt;
  const shown = blastsIn(frame.events).filter((blast) => beatOf(blast) < beats);
  return burnt(frame.game.world, scorchAfter(frame.previous), shown)?.spriteAt;
}
