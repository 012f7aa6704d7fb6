import { LENGTHS, type Kind } from './fleet.ts';

/** Ships are drawn from above with the bow to the right, in units of which a cell has this many. */
export const UNITS = 20;

const hull = (length: number) => `M7 3.5H${length - 20}q12 1 18.5 6.5q-6.5 5.5-18.5 6.5H7a5 6.5 0 0 1 0-13z`;
const box = (x: number, length: number, beam: number) =>
  `M${x} ${10 - beam / 2}h${length}v${beam}h${-length}z`;
const disc = (x: number, radius: number) =>
  `M${x - radius} 10a${radius} ${radius} 0 0 1 ${radius * 2} 0a${radius} ${radius} 0 0 1 ${-radius * 2} 0z`;
const turret = (x: number, way: 1 | -1) => disc(x, 3) + box(way > 0 ? x : x - 8, 8, 1);

const PARTS: Record<Kind, Record<'hull' | 'works' | 'trim', string>> = {
  carrier: {
    hull: 'M2 5l6-2.5H80l17.5 4v7L80 17.5H8L2 15z',
    works: 'M5 6.5l4-1.5H79l15 3.2v3.6L79 15H9l-4-1.5z',
    trim: [12, 24, 36, 48, 60, 72, 84].map((x) => box(x, 6, 1)).join('') + 'M50 13h16v4H50z',
  },
  battleship: {
    hull: hull(80),
    works: turret(14, -1) + box(22, 21, 7) + turret(49, 1) + turret(62, 1),
    trim: disc(27, 2) + disc(33, 2) + box(38.5, 2, 5),
  },
  cruiser: {
    hull: hull(60),
    works: turret(13, -1) + box(20, 15, 6) + turret(42, 1),
    trim: disc(25, 1.8) + box(31, 2, 4),
  },
  submarine: {
    hull: 'M2 5l6 3.5Q16 5 26 5H48a10 5 0 0 1 0 10H26Q16 15 8 11.5L2 15z',
    works: box(14, 38, 0.6) + disc(32, 2.5) + box(32, 8, 5) + disc(40, 2.5) + box(36, 1.5, 13),
    trim: disc(38, 1.2),
  },
  destroyer: { hull: hull(40), works: box(7, 11, 6) + turret(24, 1), trim: disc(12, 1.8) },
};

export function ShipArt({ kind }: { kind: Kind }) {
  return Object.entries(PARTS[kind]).map(([part, path]) => (
    <path key={part} className={`fleet-${part}`} d={path} />
  ));
}

/** A ship on its own, as long as its cells. */
export function ShipIcon({ kind }: { kind: Kind }) {
  const length = LENGTHS[kind];
  return (
    <svg
      className="fleet-icon"
      style={{ width: `${length}em` }}
      viewBox={`0 0 ${length * UNITS} ${UNITS}`}
      aria-hidden
    >
      <ShipArt kind={kind} />
    </svg>
  );
}
