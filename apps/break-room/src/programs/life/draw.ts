import { placeAt, type Camera, type Size } from './camera.ts';
import { eachCell, TILE, type Cell, type Plane } from './plane.ts';

const COLOURS = { ground: '#16211f', grid: '#2a3b38', cursor: '#f9be55' };
const ALIVE = new Uint32Array(Uint8Array.of(0x7e, 0xf0, 0xb0, 0xff).buffer)[0] ?? 0;
const GRID_FROM_SCALE = 6;

let raster: HTMLCanvasElement | undefined;

/** One pixel for a cell, or for several when they are smaller than that. Far quicker than a rectangle for each. */
function drawCells(context: CanvasRenderingContext2D, plane: Plane, camera: Camera, size: Size): void {
  const corner = placeAt(camera, size, { x: 0, y: 0 });
  const perPixel = Math.ceil(1 / camera.scale);
  const side = perPixel * camera.scale;
  const [left, top] = [Math.floor(corner.x / perPixel), Math.floor(corner.y / perPixel)];
  const [width, height] = [Math.ceil(size.width / side) + 1, Math.ceil(size.height / side) + 1];
  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  const isInView = (tile: number, start: number, length: number) =>
    (tile + 1) * TILE > start * perPixel && tile * TILE < (start + length) * perPixel;
  for (const tile of plane.values()) {
    if (!isInView(tile.x, left, width) || !isInView(tile.y, top, height)) continue;
    eachCell(tile, (x, y) => {
      const column = Math.floor(x / perPixel) - left;
      const row = Math.floor(y / perPixel) - top;
      if (column >= 0 && column < width && row >= 0 && row < height) pixels[row * width + column] = ALIVE;
    });
  }
  raster = Object.assign(raster ?? document.createElement('canvas'), { width, height });
  raster.getContext('2d')?.putImageData(image, 0, 0);
  // Smoothing keeps a lone cell from vanishing when the picture is shrunk.
  context.imageSmoothingEnabled = side < 1.5;
  context.drawImage(
    raster,
    left * side - corner.x * camera.scale,
    top * side - corner.y * camera.scale,
    width * side,
    height * side,
  );
}

export function drawPlane(
  context: CanvasRenderingContext2D,
  plane: Plane,
  camera: Camera,
  size: Size,
  cursor: Cell | null,
): void {
  const { scale } = camera;
  const corner = placeAt(camera, size, { x: 0, y: 0 });
  context.fillStyle = COLOURS.ground;
  context.fillRect(0, 0, size.width, size.height);
  drawCells(context, plane, camera, size);
  if (scale >= GRID_FROM_SCALE) {
    context.fillStyle = COLOURS.grid;
    for (let x = (Math.ceil(corner.x) - corner.x) * scale; x < size.width; x += scale)
      context.fillRect(x - 0.5, 0, 1, size.height);
    for (let y = (Math.ceil(corner.y) - corner.y) * scale; y < size.height; y += scale)
      context.fillRect(0, y - 0.5, size.width, 1);
  }
  if (cursor) {
    context.strokeStyle = COLOURS.cursor;
    context.lineWidth = 2.5;
    context.strokeRect(
      (cursor.x - corner.x) * scale - 1,
      (cursor.y - corner.y) * scale - 1,
      scale + 2,
      scale + 2,
    );
  }
}
