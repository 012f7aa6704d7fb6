import { distance, type Cell } from '@critical-mass/core';
import { circle, flat, INK, type Shape } from '../art/shapes.ts';
import { noise } from './noise.ts';
import type { Depths, Source } from './reach.ts';

/** In one cloud. Fewer puffs than cells are larger, so that a great blast is as full as a small one. */
const MOST_PUFFS = 48;
/** In cells. */
const WIDEST_PUFF = 9;
const SPARKS = { count: 16, range: 6 };

/** The outer and inner colour of a puff. */
type Tones = readonly [string, string];

/** From the rim of a blast to its heart. */
const FLAMES: readonly Tones[] = [
  ['#ffab1f', '#ffd84a'],
  ['#ffd23f', '#fff09a'],
  ['#fff3b0', '#fff'],
];
const EMBERS: Tones = ['#ff7a1a', '#ffd23f'];
const SMOKE: Tones = ['#8d8785', '#b3ada9'];

/** The blasts of one beat, and the cells that they reach. */
export interface Front {
  readonly blasts: readonly Source[];
  readonly cells: readonly Cell[];
  readonly depthAt: Depths;
}

/** Its width and its greatest offset from the middle of its cell are in cells. */
interface Puff {
  readonly cell: Cell;
  readonly width: number;
  readonly stray: number;
}

const short = (length: number) => Math.round(length * 100) / 100;

/** Many puffs are two paths, since an element for each would cost more than a frame has. */
function billows(puffs: readonly Puff[], [outer, inner]: Tones, salt: number): Shape[] {
  const lobes = (count: number, ring: number, radius: number, lift: number) =>
    puffs
      .flatMap(({ cell, width, stray }) => {
        const x = cell.x - 0.5 + (noise(cell, salt + 1) * 2 - 1) * stray - lift * width;
        const y = cell.y - 0.5 + (noise(cell, salt + 2) * 2 - 1) * stray - lift * width;
        const around = Array.from({ length: count }, (_, index) => {
          const angle = (index / count + noise(cell, salt)) * 2 * Math.PI;
          const [dx, dy] = [Math.cos(angle) * ring * width, Math.sin(angle) * ring * width];
          return circle(
            short(x + dx),
            short(y + dy),
            short(radius * width * (0.7 + noise(cell, salt - index) * 0.3)),
          );
        });
        return [...around, circle(short(x), short(y), short(ring * width))];
      })
      .join('');
  return puffs.length > 0
    ? [flat(lobes(7, 0.27, 0.23, 0), outer), flat(lobes(5, 0.16, 0.18, 0.06), inner)]
    : [];
}

/** Puffs on a `share` of the cells, of a `width` but never wider than the blast is around them. */
function puffsOn(
  { cells, depthAt }: Front,
  share: number,
  width: number,
  stray: number,
  salt: number,
): Puff[] {
  const count = Math.ceil(Math.min(cells.length, MOST_PUFFS) * share);
  const scale = Math.sqrt(Math.max(1, cells.length / MOST_PUFFS));
  return cells
    .map((cell) => ({ cell, lot: noise(cell, salt) }))
    .sort((a, b) => a.lot - b.lot)
    .slice(0, count)
    .map(({ cell }) => {
      const room = Math.max(0.98, (depthAt(cell) - 0.8) * Math.SQRT2);
      return {
        cell,
        stray,
        width: Math.min(width * scale * (0.85 + noise(cell, salt + 3) * 0.3), room, WIDEST_PUFF),
      };
    });
}

export function flamesOf(front: Front): Shape[] {
  const heatOf = ({ cell }: Puff) => {
    if (front.depthAt(cell) === 1) return 0;
    return front.blasts.some((blast) => distance(blast.cell, cell) <= blast.strength / 4) ? 2 : 1;
  };
  const puffs = puffsOn(front, 1, 1.7, 0, 10);
  return FLAMES.flatMap((tones, heat) =>
    billows(
      puffs.filter((puff) => heatOf(puff) === heat),
      tones,
      10,
    ),
  );
}

/** Tongues of flame that are left burning on the floor. */
export function embersOf(front: Front): Shape[] {
  const puffs = puffsOn(front, 0.6, 0.42, 0.25, 20);
  const tongues = (scale: number) =>
    puffs
      .map(({ cell, width, stray }) => {
        const [x, y] = [
          cell.x - 0.5 + (noise(cell, 21) * 2 - 1) * stray,
          cell.y - 0.2 - noise(cell, 22) * stray,
        ];
        const [half, lean] = [(width * scale) / 2, noise(cell, 24) - 0.5];
        const at = (across: number, up: number) => `${short(x + across * half)} ${short(y - up * half)}`;
        return `M${at(0, 0)}C${at(-1.9, 0.2)} ${at(-0.3, 2)} ${at(lean * 1.6, 3.2)}C${at(0.5, 1.8)} ${at(1.9, 0.2)} ${at(0, 0)}`;
      })
      .join('');
  return [flat(tongues(1), EMBERS[0]), flat(tongues(0.55), EMBERS[1])];
}

export const smokeOf = (front: Front, salt: number) =>
  billows(puffsOn(front, 0.3, 1.35, 0.3, salt), SMOKE, salt);

/** Sparks and chips where they come to rest, a little past the rim of a blast. */
export function sparksOf({ cell, strength }: Source): Shape[] {
  const marks = (salt: number, length: number, width: number) =>
    Array.from({ length: SPARKS.count }, (_, index) => {
      const angle = ((index + noise(cell, salt + index)) * 2 * Math.PI) / SPARKS.count;
      const range = (Math.min(strength, SPARKS.range) + 1.6) * (0.6 + noise(cell, salt - index) * 0.5);
      const [dx, dy] = [Math.cos(angle), Math.sin(angle)];
      const corner = (along: number, across: number) =>
        `${short(cell.x - 0.5 + dx * (range + along) - dy * across)} ${short(cell.y - 0.5 + dy * (range + along) + dx * across)}`;
      return `M${corner(width, 0)}L${corner(0, width)}L${corner(-length, 0)}L${corner(0, -width)}z`;
    }).join('');
  return [
    flat(marks(100, 0.09, 0.055), INK),
    { d: marks(200, 0.42, 0.065), fill: '#ffe14d', stroke: '#e8500f', width: 0.03 },
  ];
}
