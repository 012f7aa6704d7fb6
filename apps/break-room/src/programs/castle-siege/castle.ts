import { Random } from '@critical-mass/random';
import { Field, WIDTH, type Material, type Spot } from './field.ts';

const KEG = { width: 5, height: 7 };
const KEG_COUNT = 3;

export interface Castle {
  readonly field: Field;
  /** The middle pixel of each powder keg that has not gone off, from left to right. */
  readonly kegs: readonly Spot[];
}

interface Block {
  readonly left: number;
  readonly width: number;
  readonly height: number;
}

function battlements(field: Field, { left, width, height }: Block, material: Material): void {
  for (let x = 0; x + 3 <= width; x += 4) field.rectangle(left + x, height, 3, 3, material);
}

function arch(
  field: Field,
  middle: number,
  bottom: number,
  width: number,
  height: number,
  material: Material,
) {
  const left = middle - (width - 1) / 2;
  field.rectangle(left, bottom, width, height, material);
  field.triangle(left, bottom + height, width, (width + 1) / 2, material);
}

function flag(field: Field, x: number, bottom: number): void {
  field.rectangle(x, bottom, 1, 11, 'door');
  for (let column = 0; column < 6; column++) {
    const inset = Math.floor(column / 2);
    field.rectangle(x + 1 + column, bottom + 6 + inset, 1, 5 - 2 * inset, 'flag');
  }
}

function curtainWall(field: Field, wall: Block, hasGate: boolean, roof: Material, random: Random): void {
  const { left, width, height } = wall;
  const middle = left + Math.floor(width / 2);
  field.rectangle(left, 0, width, height, 'wall');
  if (hasGate || random.oneIn(2)) battlements(field, wall, 'wall');
  else field.triangle(left - 2, height, width + 4, random.between(8, 12), roof);
  if (hasGate) {
    arch(field, middle, 0, 13, 10, 'trim');
    arch(field, middle, 0, 9, 10, 'door');
  } else {
    for (const side of [-4, 4]) arch(field, middle + side, height - 12, 3, 3, 'window');
  }
}

function tower(
  field: Field,
  { left, width, height }: Block,
  roof: Material | null,
  keg: Spot,
  random: Random,
) {
  const middle = left + (width - 1) / 2;
  field.rectangle(left, 0, width, height, 'stone');
  field.rectangle(left - 1, 0, width + 2, 3, 'trim');
  field.rectangle(left - 1, height - 4, width + 2, 1, 'trim');
  field.rectangle(left - 2, height - 3, width + 4, 3, 'trim');
  if (roof) {
    const rise = random.between(width - 3, width + 2);
    flag(field, middle, height + rise - 2);
    field.triangle(left - 3, height, width + 6, rise, roof);
  } else {
    battlements(field, { left: left - 2, width: width + 4, height }, 'trim');
    flag(field, middle, height);
  }
  for (let y = height - 13; y > 6; y -= 13) {
    if (Math.abs(y + 1 - keg.y) > 9) arch(field, middle, y, 3, 4, 'window');
  }
  arch(field, middle, keg.y - 4, KEG.width + 4, KEG.height, 'vault');
  field.rectangle(keg.x - 2, keg.y - 3, KEG.width, KEG.height, 'keg');
}

/** Three towers, each with a keg walled into it, and two walls between them. */
export function buildCastle(seed: number): Castle {
  const random = new Random(seed);
  const field = new Field();
  const roof = random.pick<Material>(['roof', 'slate']);
  const keep = random.between(0, KEG_COUNT - 1);
  const gate = random.between(1, KEG_COUNT - 1);
  const towers: Block[] = [];
  let right = WIDTH - random.between(8, 26);
  for (let index = KEG_COUNT - 1; index >= 0; index--) {
    // These widths have a middle pixel, and take a whole number of battlements.
    const width = random.pick(index === keep ? [23, 27] : [15, 19]);
    const height = index === keep ? random.between(62, 82) : random.between(38, 58);
    towers.unshift({ left: right - width, width, height });
    const gap = random.pick([19, 23, 27]);
    right -= width + gap;
    const wall = { left: right, width: gap, height: random.between(22, 31) };
    if (index > 0) curtainWall(field, wall, index === gate, roof, random);
  }
  const kegs = towers.map((block, index) => {
    // The middle keg lies low behind a wall, so that one flat aim cannot cut down all three.
    const y = index === 1 ? random.between(9, 13) : random.between(20, block.height - 14);
    const keg = { x: block.left + (block.width - 1) / 2, y };
    tower(field, block, random.oneIn(3) ? null : roof, keg, random);
    return keg;
  });
  return { field, kegs };
}

export function isWhole(field: Field, keg: Spot): boolean {
  for (let index = 0; index < KEG.width * KEG.height; index++) {
    const [x, y] = [index % KEG.width, Math.floor(index / KEG.width)];
    if (field.at(keg.x - 2 + x, keg.y - 3 + y) !== 'keg') return false;
  }
  return true;
}
