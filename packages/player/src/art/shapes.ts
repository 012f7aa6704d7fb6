/** One filled or stroked path of a sprite, on a square of `SPRITE_SIZE` units. */
export interface Shape {
  readonly d: string;
  readonly fill?: string;
  readonly stroke?: string;
  readonly width?: number;
}

export interface Sprite {
  readonly shapes: readonly Shape[];
  /** Written over the shapes. */
  readonly letter?: string;
}

export const SPRITE_SIZE = 32;
export const INK = '#1b2426';
export const SHADE = 'rgb(0 0 0 / 22%)';
export const GLINT = 'rgb(255 255 255 / 55%)';

export const flat = (d: string, fill: string): Shape => ({ d, fill });
export const inked = (d: string, fill?: string): Shape => ({ d, fill, stroke: INK, width: 1.6 });
export const line = (d: string, stroke: string, width: number): Shape => ({ d, stroke, width });

/** A coloured stroke with an outline of ink. */
export const tube = (d: string, colour: string, width: number): Shape[] => [
  line(d, INK, width + 2.8),
  line(d, colour, width),
];

export const ellipse = (x: number, y: number, rx: number, ry: number, sweep = 1) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 ${sweep} ${rx * 2} 0a${rx} ${ry} 0 1 ${sweep} ${-rx * 2} 0z`;

export const circle = (x: number, y: number, r: number) => ellipse(x, y, r, r);

export const shadow = (rx: number) => flat(ellipse(16, 28.6, rx, 2.4), SHADE);

/** Drawn the other way round, so that it cuts a hole in the path that it follows. */
export const hole = (x: number, y: number, r: number) => ellipse(x, y, r, r, 0);

export function box(x: number, y: number, width: number, height: number, r = 0): string {
  const corner = (dx: number, dy: number) => (r ? `a${r} ${r} 0 0 1 ${dx * r} ${dy * r}` : '');
  const [across, down] = [width - 2 * r, height - 2 * r];
  return `M${x + r} ${y}h${across}${corner(1, 1)}v${down}${corner(-1, 1)}h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}z`;
}

/** The slice between two heights of a circle at the sprite's centre. */
export function band(r: number, top: number, bottom: number): string {
  const half = (y: number) => Math.sqrt(r * r - (y - 16) ** 2);
  const arc = `A${r} ${r} 0 0 1`;
  return `M${16 - half(top)} ${top}H${16 + half(top)}${arc} ${16 + half(bottom)} ${bottom}H${16 - half(bottom)}${arc} ${16 - half(top)} ${top}z`;
}

export type Theme = 'light' | 'dark';
