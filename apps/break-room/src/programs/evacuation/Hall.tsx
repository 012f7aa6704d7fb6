import { Canvas } from '../../kit/Canvas.tsx';
import type { Crowd } from './crowd.ts';
import { exitOf, wallsOf } from './room.ts';

/** Metres around the room. The right-hand side has room for the exit's arrow. */
const MARGIN = { side: 0.4, right: 1.5 };
const WALL = 0.22;

const COLOURS = {
  ground: '#16211f',
  floor: '#22322f',
  wall: '#8fa69d',
  runner: '#f9be55',
  knocked: '#ff7a63',
  exit: '#7ef0b0',
};

function draw(context: CanvasRenderingContext2D, { inside, settings: { room } }: Crowd): void {
  context.fillStyle = COLOURS.ground;
  context.fillRect(0, 0, 2 * room.width, 2 * room.height);
  context.translate(MARGIN.side, MARGIN.side);
  context.fillStyle = COLOURS.floor;
  context.fillRect(0, 0, room.width, room.height);

  context.lineCap = context.lineJoin = 'round';
  context.lineWidth = WALL;
  context.strokeStyle = COLOURS.wall;
  context.beginPath();
  for (const { from, to } of wallsOf(room)) {
    context.moveTo(from.x, from.y);
    context.lineTo(to.x, to.y);
  }
  context.stroke();

  const { x, y } = exitOf(room);
  context.strokeStyle = COLOURS.exit;
  context.stroke(new Path2D(`M${x + 0.35} ${y}h0.8m-0.35 -0.35l0.35 0.35l-0.35 0.35`));

  // Those who coast are rings, so that colour is not the only sign.
  for (const { x: left, y: top, radius, coasting } of inside) {
    context.lineWidth = 0.45 * radius;
    context.strokeStyle = context.fillStyle = coasting > 0 ? COLOURS.knocked : COLOURS.runner;
    context.beginPath();
    context.arc(left, top, coasting > 0 ? radius - context.lineWidth / 2 : radius, 0, 2 * Math.PI);
    if (coasting > 0) context.stroke();
    else context.fill();
  }
}

export function Hall({ crowd, label }: { crowd: Crowd; label: string }) {
  const { width, height } = crowd.settings.room;
  return (
    <Canvas
      className="above-transport"
      width={width + MARGIN.side + MARGIN.right}
      height={height + 2 * MARGIN.side}
      label={label}
      draw={(context) => draw(context, crowd)}
    />
  );
}
