import { useEffect, useRef } from 'react';
import { useTiles } from '../surroundings.ts';
import { paintMiniature } from './paint-miniature.ts';
import { paintArea, wholeRoom, type Picture } from './paint.ts';

/** In CSS pixels. */
const TINY_CELL = 7;

/** A still picture of a room that fits a square, or with `isTight` fills a width. It is painted only when it scrolls into view. */
export function Thumbnail({
  picture,
  size,
  isTight = false,
}: {
  picture: Picture;
  size: number;
  isTight?: boolean;
}) {
  const ref = useRef<HTMLCanvasElement>(null);
  const tiles = useTiles();
  useEffect(() => {
    const canvas = ref.current;
    if (!canvas) return undefined;
    const observer = new IntersectionObserver((entries) => {
      const context = entries.some((entry) => entry.isIntersecting) && canvas.getContext('2d');
      if (!context) return;
      observer.disconnect();
      const area = wholeRoom(picture);
      const side = Math.round(size * window.devicePixelRatio);
      const scale = side / Math.max(area.width, area.height);
      const margin = (cells: number) => Math.round((side - cells * scale) / 2);
      canvas.width = side;
      canvas.height = isTight ? Math.round(area.height * scale) : side;
      const origin = { x: margin(area.width), y: isTight ? 0 : margin(area.height) };
      if (size < TINY_CELL * Math.max(area.width, area.height))
        paintMiniature(context, picture, scale, tiles, origin);
      else paintArea(context, picture, area, scale, tiles, { origin });
    });
    observer.observe(canvas);
    return () => observer.disconnect();
  }, [picture, size, tiles, isTight]);
  const { width, height } = wholeRoom(picture);
  return (
    <canvas
      ref={ref}
      className="thumbnail"
      width={1}
      height={1}
      style={{ width: size, aspectRatio: isTight ? width / height : 1 }}
      aria-hidden
    />
  );
}
