import { Random } from '@critical-mass/random';
import type { Theme } from '@critical-mass/ui/theme.ts';
import type { Castle } from './castle.ts';
import { HEIGHT, WIDTH, type Material, type Pixel } from './field.ts';

/** The picture has a strip of earth under the field. */
export const PICTURE_HEIGHT = HEIGHT + 14;

const LAND = {
  light: {
    sky: ['#79bdf0', '#88c6f2', '#99cff3', '#abd8f3', '#bfe1f0', '#d5e9e8', '#e9eedb'],
    hills: ['#a9cdc6', '#86b99f'],
    orb: '#fff3c2',
    grass: '#4f9a55',
    earth: '#4b3726',
  },
  dark: {
    sky: ['#0c1428', '#101a33', '#15213e', '#1b2948', '#243152', '#30395a', '#41425f'],
    hills: ['#232f47', '#1a2b36'],
    orb: '#f2e3c4',
    grass: '#2f6544',
    earth: '#241c16',
  },
};

/** Each material's face, and its joints or shadow. */
export const COLOURS: Record<Material, readonly [string, string]> = {
  air: ['transparent', 'transparent'],
  wall: ['#968d7e', '#7d7569'],
  stone: ['#c4b89f', '#a79c86'],
  trim: ['#e2d5b8', '#bfb298'],
  roof: ['#cc7030', '#a85624'],
  slate: ['#527aa6', '#3e5f87'],
  window: ['#f9be55', '#6b4a22'],
  door: ['#7a5230', '#553820'],
  flag: ['#f9be55', '#f9be55'],
  vault: ['#231c1a', '#231c1a'],
  keg: ['#f04a32', '#ffe9c4'],
};

function painted(paint: (context: CanvasRenderingContext2D) => void): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: PICTURE_HEIGHT });
  const context = canvas.getContext('2d');
  if (context) paint(context);
  return canvas;
}

export function paintLand(seed: number, theme: Theme): HTMLCanvasElement {
  const random = new Random(seed, 1);
  const { sky, hills, orb, grass, earth } = LAND[theme];
  return painted((context) => {
    function fill(colour: string, x: number, y: number, width: number, height: number) {
      context.fillStyle = colour;
      context.fillRect(x, y, width, height);
    }
    sky.forEach((colour, band) => fill(colour, 0, band * 18, WIDTH, HEIGHT));
    const [orbX, orbY] = [random.between(30, 110), random.between(18, 36)];
    for (let row = -7; row <= 7; row++) {
      const half = Math.round(Math.sqrt(56 - row * row));
      fill(orb, orbX - half, orbY + row, 2 * half, 1);
    }
    hills.forEach((colour, layer) => {
      const phase = random.uniform(0, 100);
      for (let x = 0; x < WIDTH; x++) {
        const height = 30 - 16 * layer + 8 * Math.sin(x / 31 + phase) + 3 * Math.sin(x / 11 + 2 * phase);
        fill(colour, x, HEIGHT - Math.round(height), 1, HEIGHT);
      }
    });
    fill(earth, 0, HEIGHT, WIDTH, PICTURE_HEIGHT);
    for (let x = 0; x < WIDTH; x++) fill(grass, x, HEIGHT, 1, random.between(2, 3));
    for (let count = 0; count < (theme === 'dark' ? 45 : 5); count++) {
      const [x, y] = [random.between(0, WIDTH), random.between(6, 75)];
      if (theme === 'dark') fill(random.pick(['#59678c', '#aab6d6']), x, y, 1, 1);
      else for (const row of [0, 1, 2]) fill('#eef7fd', x - row * 5, y + row * 2, 7 + row * 9, 2);
    }
  });
}

function isJoint({ x, y, material }: Pixel, { field, kegs }: Castle): boolean {
  switch (material) {
    case 'wall':
    case 'stone':
      return y % 4 === 3 || (x + (Math.floor(y / 4) % 2) * 3) % 6 === 0;
    case 'roof':
    case 'slate':
      return y % 3 === 0 || field.at(x + 2, y) === 'air';
    case 'door':
      return x % 2 === 0;
    case 'keg':
      return kegs.some((keg) => Math.abs(keg.x - x) <= 2 && Math.abs(keg.y - y) === 2);
    default:
      return field.at(x, y - 1) !== material;
  }
}

export function paintCastle(castle: Castle): HTMLCanvasElement {
  return painted((context) => {
    for (const pixel of castle.field.pixels()) {
      const { x, y, material } = pixel;
      context.fillStyle = COLOURS[material][isJoint(pixel, castle) ? 1 : 0];
      context.fillRect(x, HEIGHT - 1 - y, 1, 1);
      const isShaded = castle.field.at(x + 2, y) !== material || castle.field.at(x - 1, y) === 'air';
      if (!isShaded || (material !== 'stone' && material !== 'wall')) continue;
      context.fillStyle = '#2b201438';
      context.fillRect(x, HEIGHT - 1 - y, 1, 1);
    }
  });
}
