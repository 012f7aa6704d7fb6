import type { Scene } from '../../kit/Canvas.tsx';
import { HEIGHT, WIDTH, type Spot } from './field.ts';
import { CANNON, radians, type Aim } from './flight.ts';
import type { Replay } from './replay.ts';
import { COLOURS } from './scenery.ts';
import type { Shot } from './shot.ts';

type Context = CanvasRenderingContext2D;

/** The aiming arrow's length for each metre a second. */
export const ARROW_SCALE = 1.25;
const INK = { light: '#17221f', dark: '#f2e3c4' };

function disc(context: Context, { x, y }: Spot, radius: number, colour: string): void {
  context.fillStyle = colour;
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fill();
}

function line(context: Context, path: readonly Spot[]): void {
  context.beginPath();
  for (const { x, y } of path) context.lineTo(x, y);
  context.stroke();
}

function drawRuler(context: Context, pixel: number): void {
  context.fillStyle = '#f2e3c4';
  context.font = `600 ${Math.max(4, 10 * pixel)}px 'IBM Plex Mono', monospace`;
  context.textAlign = 'center';
  for (let metres = 0; CANNON.x + metres < WIDTH; metres += 10) {
    const isNamed = metres % 50 === 0;
    context.fillRect(CANNON.x + metres - pixel / 2, HEIGHT + 3, pixel, isNamed ? 3 : 1.5);
    if (isNamed) context.fillText(`${metres} m`, CANNON.x + metres, HEIGHT + 12);
  }
}

function drawCannon(
  context: Context,
  { angle, speed }: Aim,
  { theme, pixel }: Scene,
  hasArrow: boolean,
): void {
  context.save();
  context.translate(CANNON.x, CANNON.y);
  context.rotate(radians(angle));
  if (hasArrow) {
    const tip = speed * ARROW_SCALE;
    context.strokeStyle = theme === 'dark' ? '#f9be55' : '#a81f14';
    context.lineWidth = 2 * pixel;
    line(context, [
      { x: tip - 3, y: 2 },
      { x: tip, y: 0 },
      { x: tip - 3, y: -2 },
    ]);
    context.setLineDash([2, 2]);
    line(context, [
      { x: tip, y: 0 },
      { x: 14, y: 0 },
    ]);
  }
  const iron = theme === 'dark' ? '#93a5a8' : '#2c3836';
  disc(context, { x: -3, y: 0 }, 2.8, iron);
  context.fillRect(-3, -2.2, 14, 4.4);
  context.fillStyle = '#f9be55';
  context.fillRect(10, -2.7, 1.6, 5.4);
  context.restore();
  context.fillStyle = '#7a5230';
  context.fillRect(CANNON.x - 10, 0, 10, 2);
  const axle = { x: CANNON.x, y: 4 };
  disc(context, axle, 4.2, '#cc7030');
  disc(context, axle, 3, '#553820');
  disc(context, axle, 1.1, '#f9be55');
}

function drawBall(context: Context, { flown }: Replay, ink: string): void {
  const ball = flown.at(-1) ?? CANNON;
  context.globalAlpha = 0.6;
  line(context, flown);
  context.globalAlpha = 1;
  // Above the picture, an arrowhead at its edge follows the ball.
  if (ball.y < HEIGHT) disc(context, ball, 1.7, ink);
  else
    line(
      context,
      [-2, 0, 2].map((side) => ({ x: ball.x + side, y: HEIGHT - 2 - Math.abs(side) })),
    );
}

function drawBlast(context: Context, { shot, rubble, blastAge: age }: Replay): void {
  context.globalAlpha = 1 - age ** 2;
  for (const { x, y, material } of rubble) {
    const scatter = Math.sin(x * 12.9 + y * 78.2);
    const lift = 14 * Math.cos(x * 39.3 + y * 11.1);
    context.fillStyle = COLOURS[material][0];
    context.fillRect(x + 12 * scatter * age, Math.max(y + lift * age - 70 * age ** 2, 0), 1, 1);
  }
  context.globalAlpha = Math.max(1 - 2.2 * age, 0);
  if (shot.flight.ending === 'ground') disc(context, shot.flight.end, 2 + 8 * age, '#a79c86');
  for (const { centre, radius } of shot.blasts) {
    disc(context, centre, radius * (0.8 + 1.5 * age), '#f08a3c');
    disc(context, centre, radius * (0.5 + age), '#ffe9a8');
  }
}

interface Action {
  readonly aim: Aim;
  readonly isOver: boolean;
  readonly shots: readonly Shot[];
  readonly replay: Replay | null;
}

/** Everything in front of the land and the castle. */
export function drawAction(context: Context, scene: Scene, { aim, isOver, shots, replay }: Action): void {
  const ink = INK[scene.theme];
  drawRuler(context, scene.pixel);
  context.transform(1, 0, 0, -1, 0, HEIGHT);
  context.strokeStyle = ink;
  context.lineWidth = 1.3 * scene.pixel;
  for (const shot of shots) {
    context.globalAlpha = shot === shots.at(-1) ? 0.55 : 0.2;
    line(context, shot.flight.path);
    disc(context, shot.flight.end, 0.9, ink);
  }
  context.globalAlpha = 1;
  if (replay?.isFlying) drawBall(context, replay, ink);
  drawCannon(context, aim, scene, !isOver);
  if (replay && !replay.isFlying) drawBlast(context, replay);
}
