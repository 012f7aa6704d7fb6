import { useRef, type PointerEvent } from 'react';
import { Canvas, pointOf } from '../../kit/Canvas.tsx';
import { useReducedMotion } from '../../kit/useMedia.ts';
import { legs, towards, type Cell, type Direction } from './directions.ts';
import { drawBoard, WALL } from './draw.ts';
import type { Game } from './game.ts';

/** In CSS pixels. */
const SHORTEST_SWIPE = 24;

const placeOf = ({ clientX, clientY }: PointerEvent): Cell => ({ x: clientX, y: clientY });

interface Props {
  game: Game;
  label: string;
  onSteer: (direction: Direction) => void;
  onKey: (event: KeyboardEvent) => void;
}

export function Board({ game, label, onSteer, onKey }: Props) {
  const { snake } = game;
  const prefersStill = useReducedMotion();
  const gesture = useRef<{ pointerId: number; from: Cell; swiped?: Direction }>(null);

  function onPointerDown(event: PointerEvent) {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    gesture.current = { pointerId: event.pointerId, from: placeOf(event) };
  }

  /** A finger may turn several corners without lifting. */
  function onPointerMove(event: PointerEvent) {
    const { current } = gesture;
    if (current?.pointerId !== event.pointerId) return;
    const [leg] = legs(current.from, placeOf(event));
    if (!leg || leg.length < SHORTEST_SWIPE) return;
    gesture.current = { ...current, from: placeOf(event), swiped: leg.direction };
    if (leg.direction !== current.swiped) onSteer(leg.direction);
  }

  function onPointerUp(event: PointerEvent) {
    const { current } = gesture;
    if (current?.pointerId !== event.pointerId) return;
    gesture.current = null;
    // The click that brings the window back must not end a pause.
    if (current.swiped || game.phase === 'paused') return;
    const { x, y } = pointOf(event, 1);
    const inCells = (share: number) => ((share - WALL) / (1 - 2 * WALL)) * snake.size - 0.5;
    const direction = towards(snake.head, snake.course, { x: inCells(x), y: inCells(y) });
    if (direction) onSteer(direction);
  }

  return (
    <Canvas
      width={1}
      height={1}
      label={label}
      draw={(context, { theme }) => drawBoard(context, snake, prefersStill ? 1 : game.slide, theme)}
      onKeyDown={({ nativeEvent }) => onKey(nativeEvent)}
      onPointerCancel={() => (gesture.current = null)}
      {...{ onPointerDown, onPointerMove, onPointerUp }}
    />
  );
}
