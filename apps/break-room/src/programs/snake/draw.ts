import type { Theme } from '@critical-mass/ui/theme.ts';
import { OFFSET, type Cell } from './directions.ts';
import { POINTS, type Snake } from './snake.ts';

type Context = CanvasRenderingContext2D;

/** The wall's thickness, as a share of the board's side. */
export const WALL = 0.025;

const COLOURS = {
  light: { wall: '#435853', floor: '#e6eed6', check: '#dae6c6', skin: '#1f8a55', spots: '#a5f0c5' },
  dark: { wall: '#5b746e', floor: '#121c1a', check: '#182522', skin: '#5fd898', spots: '#1f8a55' },
};

const mix = (from: Cell, to: Cell, share: number): Cell => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});

function dot(context: Context, colour: string, x: number, y: number, radius: number): void {
  context.fillStyle = colour;
  context.beginPath();
  context.ellipse(x, y, radius, radius, 0, 0, 2 * Math.PI);
  context.fill();
}

function stroke(context: Context, colour: string, width: number, ...points: Cell[]): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.beginPath();
  points.forEach(({ x, y }) => context.lineTo(x, y));
  context.stroke();
}

function cross(context: Context, colour: string, width: number, { x, y }: Cell, arm: number): void {
  for (const lean of [-arm, arm])
    stroke(context, colour, width, { x: x - arm, y: y - lean }, { x: x + arm, y: y + lean });
}

function drawApple(context: Context, { x, y }: Cell, worth: number): void {
  const colour = worth > POINTS.stale ? '#e5533d' : '#cc7030';
  stroke(context, '#7a5230', 0.07, { x, y: y - 0.15 }, { x: x - 0.04, y: y - 0.38 });
  for (const side of [-0.08, 0.08]) dot(context, colour, x + side, y + 0.07, 0.3);
  stroke(context, '#3fae6c', 0.13, { x: x + 0.09, y: y - 0.31 }, { x: x + 0.22, y: y - 0.36 });
  dot(context, '#ffffff90', x - 0.17, y - 0.03, 0.06);
}

function drawHead(context: Context, { heading, fate }: Snake, at: Cell, skin: string): void {
  const isDead = fate === 'wall' || fate === 'self';
  context.translate(at.x, at.y);
  context.rotate(Math.atan2(OFFSET[heading].y, OFFSET[heading].x));
  for (const fork of [-0.06, 0.06])
    stroke(context, '#e5533d', 0.05, { x: 0.3, y: 0 }, { x: 0.5, y: 0 }, { x: 0.58, y: fork });
  dot(context, isDead ? '#e5533d' : skin, 0, 0, 0.43);
  for (const y of [-0.19, 0.19]) {
    dot(context, '#fffdf5', 0.1, y, 0.145);
    if (isDead) cross(context, '#16211f', 0.045, { x: 0.1, y }, 0.065);
    else dot(context, '#16211f', 0.14, y, 0.075);
  }
}

/** Draws on a picture one unit wide. `slide` is how far the snake has gone into its last step. */
export function drawBoard(context: Context, snake: Snake, slide: number, theme: Theme): void {
  const { size, body, head, food } = snake;
  const { wall, floor, check, skin, spots } = COLOURS[theme];
  context.fillStyle = wall;
  context.fillRect(0, 0, 1, 1);
  const side = (1 - 2 * WALL) / size;
  context.transform(side, 0, 0, side, WALL + side / 2, WALL + side / 2);
  context.fillStyle = floor;
  context.fillRect(-0.5, -0.5, size, size);
  context.fillStyle = check;
  for (let y = 0; y < size; y++) {
    for (let x = y % 2; x < size; x += 2) context.fillRect(x - 0.5, y - 0.5, 1, 1);
  }
  context.lineCap = context.lineJoin = 'round';
  if (food) drawApple(context, food, snake.worth);

  const shown = body.map((cell, index) => mix(body[index + 1] ?? snake.formerTail, cell, slide));
  shown.forEach((part, index) => {
    const [corner, behind] = [body[index + 1], shown[index + 1]];
    if (corner && behind) stroke(context, skin, 0.72 - (0.26 * index) / body.length, part, corner, behind);
  });
  for (const { x, y } of shown.slice(1)) dot(context, spots, x, y, 0.11);
  drawHead(context, snake, shown[0] ?? head, skin);
}
