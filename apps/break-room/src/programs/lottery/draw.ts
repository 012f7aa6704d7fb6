import { BALL_RADIUS, DRUM_RADIUS, JET, MOUTH } from './drum.ts';
import type { Machine } from './machine.ts';

export const PICTURE = { width: 26, height: 26 };
const CENTRE = { x: 13, y: 13.4 };
const BOX = { side: 2.4, y: MOUTH.y - 1.4 };

const COLOURS = {
  ground: '#16211f',
  glass: '#22322f',
  rim: '#c9d8d0',
  stand: '#cc7030',
  air: '#7cc4ff',
  open: '#7ef0b0',
};
const BY_TENS = ['#f2e3c4', '#7cc4ff', '#ff9c8f', '#7ef0b0', '#f9be55'];

export const colourOf = (number: number): string => BY_TENS[Math.floor(number / 10)] ?? COLOURS.rim;

/** Browsers round tiny font sizes, so numbers are set large and scaled down. */
const TYPE_SCALE = 24;

function drawBall(
  context: CanvasRenderingContext2D,
  number: number,
  x: number,
  y: number,
  radius: number,
): void {
  context.save();
  context.translate(x, y);
  context.scale(radius / TYPE_SCALE, radius / TYPE_SCALE);
  context.fillStyle = colourOf(number);
  context.beginPath();
  context.arc(0, 0, TYPE_SCALE, 0, 2 * Math.PI);
  context.fill();
  context.fillStyle = COLOURS.ground;
  context.fillText(String(number), 0, 2);
  context.restore();
}

function drawAir(context: CanvasRenderingContext2D, steps: number): void {
  context.save();
  context.globalAlpha = 0.45;
  context.strokeStyle = COLOURS.air;
  context.lineWidth = 0.1;
  context.setLineDash([1, 1.2]);
  for (const share of [-0.8, -0.4, 0, 0.4, 0.8]) {
    context.lineDashOffset = -0.4 * steps + 7 * share;
    context.stroke(new Path2D(`M${share * JET.halfWidth} ${DRUM_RADIUS - 0.3}V${JET.top}`));
  }
  context.restore();
}

export function drawMachine(context: CanvasRenderingContext2D, machine: Machine): void {
  context.fillStyle = COLOURS.ground;
  context.fillRect(0, 0, PICTURE.width, PICTURE.height);
  context.translate(CENTRE.x, CENTRE.y);
  context.fillStyle = COLOURS.stand;
  context.fill(new Path2D('M-6.5 12.6L-4 8H4L6.5 12.6z'));

  context.fillStyle = COLOURS.glass;
  context.strokeStyle = COLOURS.rim;
  context.lineWidth = 0.3;
  context.beginPath();
  context.arc(0, 0, DRUM_RADIUS + 0.15, 0, 2 * Math.PI);
  context.fill();
  context.stroke();
  if (machine.isBlowing) drawAir(context, machine.steps);

  if (machine.stage === 'drawing' && !machine.inBox) context.strokeStyle = COLOURS.open;
  context.beginPath();
  context.roundRect(-BOX.side / 2, BOX.y - BOX.side / 2, BOX.side, BOX.side, 0.4);
  context.fill();
  context.stroke();

  context.font = "600 29px 'Rubik Variable', system-ui, sans-serif";
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  for (const { number, x, y } of machine.inDrum) drawBall(context, number, x, y, BALL_RADIUS);
  if (machine.inBox) drawBall(context, machine.inBox.number, 0, BOX.y, 1.3 * BALL_RADIUS);
}
