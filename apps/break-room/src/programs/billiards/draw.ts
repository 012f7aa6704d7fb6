import { distance, type Vector } from '../../discs/shapes.ts';
import { ahead, angleOf, bearing, type Contact } from './aim.ts';
import { circle, dot, drawTable, line, type Pen } from './draw-table.ts';
import { FULL_SPEED, speedOf, type Game } from './game.ts';
import type { Orientation } from './orientation.ts';
import { BALL_RADIUS, type Ball } from './table.ts';

const IVORY = '#fbf6e8';
const COLOURS = ['#f6bd2b', '#2f6fe0', '#e5402d', '#8a4fc9', '#f07f22', '#5fcf62', '#9c2f3d', '#1b2124'];
const CENTRE = { x: 0, y: 0 };
/** The guides after a full hit. A thin one makes the struck ball's shorter, and the cue ball's longer. */
const GUIDE_LENGTH = 34;
/** From the tip: each part's length, width and colour. */
const CUE = [
  [0.8, 1.2, '#7cc4ff'],
  [2, 1.25, IVORY],
  [20, 1.35, '#ebc98f'],
  [22, 1.6, '#e3bd80'],
  [1.2, 1.9, '#f9be55'],
  [26, 2.1, '#2a1a14'],
] as const;

const colourOf = (number: number) => COLOURS[(number - 1) % COLOURS.length] ?? IVORY;

export interface Picture {
  readonly game: Game;
  readonly orientation: Orientation;
  readonly shot: Vector;
  /** Missing while no shot can be taken. */
  readonly contact?: Contact;
  readonly trails: ReadonlyMap<Ball, readonly Vector[]>;
}

function drawBall(pen: Pen, number: number, at: Vector, size: number, { angle }: Orientation): void {
  pen.save();
  // A unit circle, the right way up however the table lies.
  pen.translate(at.x, at.y);
  pen.rotate(-angle);
  pen.scale(BALL_RADIUS * size, -BALL_RADIUS * size);
  dot(pen, { x: 0.16, y: 0.22 }, 1.02, '#00000047');
  const isStriped = number > COLOURS.length;
  dot(pen, CENTRE, 1, isStriped ? IVORY : colourOf(number));
  if (isStriped) {
    pen.beginPath();
    pen.arc(0, 0, 1, -0.8, 0.8);
    pen.arc(0, 0, 1, Math.PI - 0.8, Math.PI + 0.8);
    pen.fillStyle = colourOf(number);
    pen.fill();
  }
  if (number > 0) dot(pen, CENTRE, 0.58, IVORY);
  const gloss = pen.createRadialGradient(-0.4, -0.5, 0.05, -0.1, -0.12, 1.15);
  gloss.addColorStop(0, '#ffffffb0');
  gloss.addColorStop(0.3, '#ffffff00');
  gloss.addColorStop(0.65, '#00000000');
  gloss.addColorStop(1, '#00000059');
  dot(pen, CENTRE, 1, gloss);
  // Browsers round or enlarge tiny fonts.
  pen.scale(0.05, 0.05);
  pen.font = `600 ${number > 9 ? 16 : 19}px 'Rubik Variable', sans-serif`;
  pen.textAlign = 'center';
  pen.fillStyle = '#16211f';
  if (number > 0) pen.fillText(String(number), 0, 6.2);
  pen.restore();
}

function drawGuides(pen: Pen, cueBall: Ball, angle: number, { at, ball }: Contact, pixel: number): void {
  pen.setLineDash([5 * pixel, 4 * pixel]);
  line(
    pen,
    [cueBall, ahead(at, angle, -Math.min(BALL_RADIUS, distance(cueBall, at)))],
    '#ffffffcc',
    1.5 * pixel,
  );
  pen.setLineDash([]);
  dot(pen, at, BALL_RADIUS, '#ffffff26');
  circle(pen, at, BALL_RADIUS);
  pen.stroke();
  if (!ball) return;
  const onward = bearing(at, ball);
  const cut = angle - onward;
  line(pen, [ball, ahead(ball, onward, BALL_RADIUS + GUIDE_LENGTH * Math.cos(cut))], '#ffd166', 2 * pixel);
  line(pen, [at, ahead(at, onward + Math.PI / 2, GUIDE_LENGTH * Math.sin(cut))], '#ffffff80', 1.5 * pixel);
}

function drawCue(pen: Pen, cueBall: Ball, shot: Vector): void {
  let back = BALL_RADIUS + 1 + 14 * Math.min(speedOf(shot) / FULL_SPEED, 1);
  for (const [length, width, colour] of CUE) {
    const ends = [back, back + length].map((each) => ahead(cueBall, angleOf(shot), -each));
    line(pen, ends, '#00000040', width + 0.7);
    line(pen, ends, colour, width);
    back += length;
  }
}

export function draw(pen: Pen, { game, orientation, shot, contact, trails }: Picture, pixel: number): void {
  pen.translate(orientation.width / 2, orientation.height / 2);
  pen.scale(1, -1);
  pen.rotate(orientation.angle);
  pen.lineJoin = 'round';
  drawTable(pen);
  for (const [{ number }, trail] of trails) line(pen, trail, `${colourOf(number)}55`, 3 * pixel);
  for (const { ball, pocket, depth } of game.drops) {
    const at = ahead(ball, bearing(ball, pocket), distance(ball, pocket) * Math.min(2.5 * depth, 1));
    pen.globalAlpha = 1 - depth * depth;
    drawBall(pen, ball.number, at, 1 - depth / 2, orientation);
    pen.globalAlpha = 1;
  }
  if (contact) drawGuides(pen, game.cueBall, angleOf(shot), contact, pixel);
  for (const ball of game.balls) drawBall(pen, ball.number, ball, 1, orientation);
  if (contact) drawCue(pen, game.cueBall, shot);
}
