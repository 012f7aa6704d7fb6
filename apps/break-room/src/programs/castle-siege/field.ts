/** One pixel is one metre. x runs from the left edge, and y up from the ground. */
export const WIDTH = 256;
export const HEIGHT = 148;

export interface Spot {
  readonly x: number;
  readonly y: number;
}

export const MATERIALS = [
  'air',
  'wall',
  'stone',
  'trim',
  'roof',
  'slate',
  'window',
  'door',
  'flag',
  'vault',
  'keg',
] as const;
export type Material = (typeof MATERIALS)[number];

export const distance = (a: Spot, b: Spot) => Math.hypot(a.x - b.x, a.y - b.y);
export const centreOf = ({ x, y }: Spot): Spot => ({ x: x + 0.5, y: y + 0.5 });

const spotOf = (index: number): Spot => ({ x: index % WIDTH, y: Math.floor(index / WIDTH) });
const isInside = (x: number, y: number) => x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT;

export interface Pixel extends Spot {
  readonly material: Material;
}

/** Everything that stands above the ground, pixel by pixel. */
export class Field {
  constructor(private readonly cells = new Uint8Array(WIDTH * HEIGHT)) {}

  copy(): Field {
    return new Field(this.cells.slice());
  }

  at(x: number, y: number): Material {
    return (isInside(x, y) ? MATERIALS[this.cells[y * WIDTH + x] ?? 0] : undefined) ?? 'air';
  }

  /** Whether the rectangle with these opposite corners holds only air. */
  isEmptyBetween(a: Spot, b: Spot): boolean {
    const right = Math.min(Math.max(a.x, b.x), WIDTH - 1);
    const top = Math.min(Math.max(a.y, b.y), HEIGHT - 1);
    for (let y = Math.max(Math.floor(Math.min(a.y, b.y)), 0); y <= top; y++) {
      for (let x = Math.max(Math.floor(Math.min(a.x, b.x)), 0); x <= right; x++) {
        if (this.cells[y * WIDTH + x]) return false;
      }
    }
    return true;
  }

  pixels(): Pixel[] {
    const found: Pixel[] = [];
    for (let index = 0; index < this.cells.length; index++) {
      if (this.cells[index] === 0) continue;
      const { x, y } = spotOf(index);
      found.push({ x, y, material: this.at(x, y) });
    }
    return found;
  }

  rectangle(left: number, bottom: number, width: number, height: number, material: Material): void {
    for (let y = bottom; y < bottom + height; y++) {
      for (let x = left; x < left + width; x++) this.set(x, y, material);
    }
  }

  /** Stands on its base, with its point above the middle. */
  triangle(left: number, bottom: number, width: number, height: number, material: Material): void {
    for (let row = 0; row < height; row++) {
      const inset = Math.floor((row * width) / (2 * height));
      this.rectangle(left + inset, bottom + row, width - 2 * inset, 1, material);
    }
  }

  /** Clears every pixel whose centre is within the radius. */
  carve(centre: Spot, radius: number): void {
    for (let y = Math.floor(centre.y - radius); y <= centre.y + radius; y++) {
      for (let x = Math.floor(centre.x - radius); x <= centre.x + radius; x++) {
        if (distance(centreOf({ x, y }), centre) <= radius) this.set(x, y, 'air');
      }
    }
  }

  /** Clears whatever is no longer joined to the ground. */
  crumble(): void {
    const loose = this.cells.slice();
    this.cells.fill(0);
    const pending = Array.from({ length: WIDTH }, (_, x) => x);
    for (let index = pending.pop(); index !== undefined; index = pending.pop()) {
      const cell = loose[index];
      if (!cell) continue;
      this.cells[index] = cell;
      loose[index] = 0;
      pending.push(index + WIDTH);
      if (index >= WIDTH) pending.push(index - WIDTH);
      if (index % WIDTH > 0) pending.push(index - 1);
      if (index % WIDTH < WIDTH - 1) pending.push(index + 1);
    }
  }

  private set(x: number, y: number, material: Material): void {
    if (isInside(x, y)) this.cells[y * WIDTH + x] = MATERIALS.indexOf(material);
  }
}
