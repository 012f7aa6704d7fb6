import type { Vector } from '../../discs/shapes.ts';
import { RAIL } from './orientation.ts';
import { CUSHION_DEPTH, CUSHIONS, HALF_LENGTH, HALF_WIDTH, POCKET_RADIUS, POCKETS } from './table.ts';

export type Pen = CanvasRenderingContext2D;

export function circle(pen: Pen, { x, y }: Vector, radius: number): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
}

export function dot(pen: Pen, centre: Vector, radius: number, fill: string | CanvasGradient): void {
  circle(pen, centre, radius);
  pen.fillStyle = fill;
  pen.fill();
}

export function line(pen: Pen, points: readonly Vector[], colour: string, width: number): void {
  pen.beginPath();
  for (const { x, y } of points) pen.lineTo(x, y);
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
}

/** A rectangle that reaches `margin` beyond the cushions' noses. */
function slab(pen: Pen, margin: number, rounding: number, fill: string | CanvasGradient): void {
  const [x, y] = [HALF_LENGTH + margin, HALF_WIDTH + margin];
  pen.beginPath();
  pen.roundRect(-x, -y, 2 * x, 2 * y, rounding);
  pen.fillStyle = fill;
  pen.fill();
}

function drawRails(pen: Pen): void {
  const wood = pen.createLinearGradient(-HALF_LENGTH, HALF_WIDTH, HALF_LENGTH, -HALF_WIDTH);
  ['#8a4f26', '#6b3819', '#85491f', '#5e3015'].forEach((colour, index) =>
    wood.addColorStop(index / 3, colour),
  );
  slab(pen, RAIL, 10, '#2e180b');
  slab(pen, RAIL - 0.6, 9.4, '#a8683a');
  slab(pen, RAIL - 1.3, 8.7, wood);
  slab(pen, CUSHION_DEPTH + 0.6, 2, '#2e180b');
  const middle = (RAIL + CUSHION_DEPTH) / 2 - 0.3;
  for (const side of [-1, 1]) {
    for (let x = -75; x <= 75; x += 25) dot(pen, { x, y: side * (HALF_WIDTH + middle) }, 0.75, '#f2e3c4');
    for (let y = -25; y <= 25; y += 25) dot(pen, { x: side * (HALF_LENGTH + middle), y }, 0.75, '#f2e3c4');
  }
}

export function drawTable(pen: Pen): void {
  drawRails(pen);
  for (const pocket of POCKETS) dot(pen, pocket, POCKET_RADIUS + 1.7, '#d9a94e');
  const cloth = pen.createRadialGradient(0, 0, 10, 0, 0, HALF_LENGTH * 1.2);
  cloth.addColorStop(0, '#1f8f68');
  cloth.addColorStop(1, '#11614a');
  slab(pen, CUSHION_DEPTH, 0, cloth);
  for (const pocket of POCKETS) {
    const hole = pen.createRadialGradient(pocket.x, pocket.y, 4, pocket.x, pocket.y, POCKET_RADIUS);
    hole.addColorStop(0, '#030605');
    hole.addColorStop(1, '#16211f');
    dot(pen, pocket, POCKET_RADIUS, hole);
  }
  for (const cushion of CUSHIONS) {
    line(pen, cushion, '#00000026', 1.8);
    pen.fillStyle = '#0e5a43';
    pen.fill();
    line(pen, cushion, '#2ba07a', 0.3);
  }
}
