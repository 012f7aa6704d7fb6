import { DOOR, findCells, fusesOf, rowText, type Direction, type Frame, type Row } from '@critical-mass/core';
import type { Level } from '@critical-mass/level';
import { useMemo, useRef, type ReactNode } from 'react';
import { SpriteImage } from '../art/SpriteImage.tsx';
import { HOMER_SPRITES } from '../art/sprites.ts';
import { Board } from '../board/Board.tsx';
import { fitted, following } from '../board/camera.ts';
import { At } from '../board/marks.tsx';
import { useViewport } from '../board/useViewport.ts';

const READABLE_CELL = 26;

// Games share the rows that a move left alone, so each is turned into text once.
const texts = new WeakMap<Row, string>();
function textOf(row: Row): string {
  const text = texts.get(row) ?? rowText(row);
  texts.set(row, text);
  return text;
}

function facingOf(frame: Frame | null): Direction {
  if (!frame || frame.cause === 'start' || frame.cause === 'restart') return 'down';
  return frame.cause === 'drop' ? facingOf(frame.previous) : frame.cause;
}

export function GameView({ level, frame, children }: { level: Level; frame: Frame; children?: ReactNode }) {
  const ref = useRef<HTMLDivElement>(null);
  const viewport = useViewport(ref);
  const { game } = frame;
  const { grid } = game;
  const exits = useMemo(() => findCells(level.rows, (glyph) => glyph === DOOR), [level]);
  const fuses = useMemo(() => fusesOf({ grid }), [grid]);
  const cell = Math.max(fitted(game.world, viewport, 8).cell, READABLE_CELL);
  return (
    <div ref={ref} className="viewport game-view">
      <Board
        picture={{ rows: grid.map(textOf), kinds: level.kinds, exits }}
        camera={following(game.world, viewport, cell, game.homer)}
        viewport={viewport}
      >
        <At cell={game.homer} className={`homer ${game.status}`}>
          <SpriteImage sprite={HOMER_SPRITES[facingOf(frame)]} />
        </At>
        {fuses.map((fuse) => (
          <At key={`${fuse.x},${fuse.y}`} cell={fuse} className="fuse">
            <span className="countdown">{fuse.at - game.time}</span>
          </At>
        ))}
        {children}
      </Board>
    </div>
  );
}
