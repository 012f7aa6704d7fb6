import { clamp } from '@critical-mass/ui/clamp.ts';
import { characterOf } from '@critical-mass/ui/keys.ts';
import { useEffect, useRef, useState, type CSSProperties, type KeyboardEvent, type ReactNode } from 'react';
import { useLongPress } from './useLongPress.ts';

export interface CellLook {
  /** What a screen reader says: the cell's place, and what is known of it. */
  label: string;
  className?: string;
  content?: ReactNode;
}

interface Props {
  label: string;
  columns: number;
  rows: number;
  className?: string;
  /** Cells are numbered row by row, from 0. */
  look: (cell: number) => CellLook;
  /** A click, a tap, Enter or Space. */
  onPress?: (cell: number) => void;
  /** A right click or a long touch. */
  onAlternate?: (cell: number) => void;
  /** What other keys do, by their lower-case character. */
  keys?: Record<string, (cell: number) => void>;
  /** The cell under the mouse or the keyboard's cursor, or null when there is none. */
  onPoint?: (cell: number | null) => void;
  /** Takes the focus at first, and again whenever this value changes. */
  focusKey?: string | number;
}

/** A board of square cells, for mouse, touch, keyboard and screen reader. It is one stop for the Tab key. */
export function CellGrid(props: Props) {
  const { label, columns, rows, className = '', look, onPress, onAlternate, keys, onPoint, focusKey } = props;
  const ref = useRef<HTMLDivElement>(null);
  const [last, setCursor] = useState(Math.floor(rows / 2) * columns + Math.floor(columns / 2));
  const cursor = clamp(last, 0, columns * rows - 1);
  const pressing = useLongPress(onPress, onAlternate);
  useEffect(() => {
    if (focusKey !== undefined)
      ref.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true });
  }, [focusKey]);

  function onKeyDown(event: KeyboardEvent, cell: number) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const key = characterOf(event);
    const moves: Record<string, [number, number] | undefined> = {
      arrowleft: [-1, 0],
      arrowright: [1, 0],
      arrowup: [0, -1],
      arrowdown: [0, 1],
      home: [-columns, 0],
      end: [columns, 0],
      pageup: [0, -rows],
      pagedown: [0, rows],
    };
    const move = moves[key];
    const act = key === 'enter' || key === ' ' ? onPress : keys?.[key];
    if (move ?? act) event.preventDefault();
    if (move) {
      const x = clamp((cell % columns) + move[0], 0, columns - 1);
      const y = clamp(Math.floor(cell / columns) + move[1], 0, rows - 1);
      ref.current?.querySelector<HTMLElement>(`[data-cell="${y * columns + x}"]`)?.focus();
    } else if (!event.repeat) act?.(cell);
  }

  function renderCell(cell: number) {
    const { label: name, className: classes, content } = look(cell);
    return (
      <div
        key={cell}
        role="gridcell"
        data-cell={cell}
        className={classes}
        aria-label={name}
        tabIndex={cell === cursor ? 0 : -1}
        onFocus={() => {
          setCursor(cell);
          onPoint?.(cell);
        }}
        onPointerEnter={({ pointerType }) => pointerType === 'mouse' && onPoint?.(cell)}
        onKeyDown={(event) => onKeyDown(event, cell)}
        {...pressing(cell)}
      >
        {content}
      </div>
    );
  }

  return (
    <div
      ref={ref}
      role="grid"
      aria-label={label}
      className={`cell-grid ${className}`}
      style={{ '--columns': columns, '--rows': rows } as CSSProperties}
      onPointerLeave={({ pointerType }) => pointerType === 'mouse' && onPoint?.(null)}
    >
      {Array.from({ length: rows }, (_row, y) => (
        <div key={y} role="row">
          {Array.from({ length: columns }, (_cell, x) => renderCell(y * columns + x))}
        </div>
      ))}
    </div>
  );
}
