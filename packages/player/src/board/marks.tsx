import type { Cell } from '@critical-mass/core';
import { memo, type CSSProperties, type ReactNode } from 'react';

interface AtProps {
  cell: Cell & { width?: number; height?: number };
  className?: string;
  style?: CSSProperties;
  children?: ReactNode;
}

/** Lays its children over one cell of the board, or over a rectangle of them. */
export function At({ cell: { x, y, width = 1, height = 1 }, className = '', style, children }: AtProps) {
  const place = {
    translate: `${((x - 1) / width) * 100}% ${((y - 1) / height) * 100}%`,
    width: `calc(var(--cell) * ${width})`,
    height: `calc(var(--cell) * ${height})`,
  };
  return (
    <div className={`at ${className}`} style={{ ...place, ...style }}>
      {children}
    </div>
  );
}

/** Draws in units of one cell, with the room's top left corner at the origin. */
export function Drawing({ className, style, children }: Omit<AtProps, 'cell'> & { className: string }) {
  return (
    <svg className={`drawing ${className}`} style={style} viewBox="0 0 1 1">
      {children}
    </svg>
  );
}

/** Tints any set of cells, and outlines it as one shape. */
export const Region = memo(function Region({
  cells,
  className,
}: {
  cells: readonly Cell[];
  className: string;
}) {
  if (cells.length === 0) return null;
  const keyOf = (x: number, y: number) => y * 256 + x;
  const members = new Set(cells.map(({ x, y }) => keyOf(x, y)));
  let [area, outline] = ['', ''];
  for (const key of members) {
    const [x, y] = [key % 256, Math.floor(key / 256)];
    area += `M${x - 1} ${y - 1}h1v1h-1z`;
    if (!members.has(keyOf(x, y - 1))) outline += `M${x - 1} ${y - 1}h1`;
    if (!members.has(keyOf(x, y + 1))) outline += `M${x - 1} ${y}h1`;
    if (!members.has(keyOf(x - 1, y))) outline += `M${x - 1} ${y - 1}v1`;
    if (!members.has(keyOf(x + 1, y))) outline += `M${x} ${y - 1}v1`;
  }
  return (
    <Drawing className={`region ${className}`}>
      <path className="area" d={area} />
      <path className="outline" d={outline} />
    </Drawing>
  );
});
