import {
  DOOR,
  findCells,
  FLOOR,
  itemAt,
  rowText,
  type Cell,
  type Direction,
  type Frame,
  type Size,
} from '@critical-mass/core';
import type { Level } from '@critical-mass/level';
import { useMemo, type CSSProperties, type ReactNode } from 'react';
import { KindImage, SpriteImage } from '../art/SpriteImage.tsx';
import { HOMER_SPRITES } from '../art/sprites.ts';
import { Board } from '../board/Board.tsx';
import type { Camera } from '../board/camera.ts';
import { At } from '../board/marks.tsx';
import { remembered } from '@critical-mass/ui/remembered.ts';
import { useFeedback } from '../useFeedback.ts';
import type { Shown } from './animator.ts';
import './effects.css';
import { Forecast, Fuses } from './Fuses.tsx';

// Games share the rows that a move left alone, so each is turned into text once.
const textOf = remembered(rowText);

function facingOf(frame: Frame | null): Direction {
  if (!frame || frame.cause === 'start' || frame.cause === 'restart') return 'down';
  return frame.cause === 'drop' ? facingOf(frame.previous) : frame.cause;
}

function without(rows: string[], { x, y }: Cell): string[] {
  return rows.map((row, top) => (top + 1 === y ? row.slice(0, x - 1) + FLOOR + row.slice(x) : row));
}

interface Props {
  level: Level;
  shown: Shown;
  camera: Camera;
  viewport: Size;
  hasForecast: boolean;
  children?: ReactNode;
}

export function GameView({
  level,
  shown: { frame, isForward, bursts, beats },
  camera,
  viewport,
  hasForecast,
  children,
}: Props) {
  const { game } = frame;
  const { kinds } = level;
  const feedback = useFeedback();
  const scorch = useMemo(() => feedback?.scorchAt(frame, beats), [feedback, frame, beats]);
  const exits = useMemo(() => findCells(level.rows, (glyph) => glyph === DOOR), [level]);
  // The piece just pushed is drawn over the room, where it can slide, and left out of the room itself.
  const push = isForward ? frame.events.find((event) => event.type === 'pushed') : undefined;
  const pushed = push && itemAt(game, push.to);
  // Homer falls, and his killer is marked, only when the last blast has come.
  const status = beats === Infinity ? game.status : 'playing';
  const after = game.grid.map(textOf);
  const rows = feedback?.rowsAt(after, frame.events, beats) ?? after;
  return (
    <Board
      picture={{ rows: pushed ? without(rows, push.to) : rows, kinds, exits, scorch }}
      camera={camera}
      viewport={viewport}
    >
      {pushed && (
        <At
          key={`${pushed.id} ${frame.depth}`}
          cell={push.to}
          className="slides"
          style={{ '--dx': push.from.x - push.to.x, '--dy': push.from.y - push.to.y } as CSSProperties}
        >
          <KindImage kind={pushed.kind} kinds={kinds} />
        </At>
      )}
      {feedback && status === 'killed' && <feedback.KillingBlast {...{ frame, kinds }} />}
      {hasForecast && <Forecast game={game} />}
      <At cell={game.homer} className={`homer ${status} ${isForward ? `stride-${frame.depth % 2}` : ''}`}>
        <SpriteImage sprite={HOMER_SPRITES[facingOf(frame)]} />
      </At>
      <Fuses game={game} />
      {children}
      {feedback && bursts.map((burst) => <feedback.Effects key={burst.id} {...{ burst, kinds }} />)}
    </Board>
  );
}
