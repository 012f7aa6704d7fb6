import type { ReactNode } from 'react';
import { CellGrid, type CellLook } from '../../kit/CellGrid.tsx';
import { useIsUpright } from '../../kit/useMedia.ts';
import { useWording } from '../../kit/wording.ts';
import { isOpen } from './game.ts';
import type { Field } from './levels.ts';
import type { Round } from './useRound.ts';
import { minesweeperWords } from './words.ts';

const drawn = (shapes: ReactNode) => (
  <svg viewBox="0 0 20 20" aria-hidden>
    {shapes}
  </svg>
);
const FLAG = (
  <>
    <path d="M7 16V3.5M4.5 16h7" fill="none" stroke="#f4f1e4" strokeWidth="1.6" strokeLinecap="round" />
    <path d="M7.8 3l8.4 3.7-8.4 3.7z" fill="#ffc233" />
  </>
);
const MINE = drawn(
  <>
    <path
      d="M10 2.5v15M2.5 10h15M4.7 4.7l10.6 10.6M15.3 4.7L4.7 15.3"
      stroke="currentColor"
      strokeWidth="1.5"
    />
    <circle cx="10" cy="10" r="5.2" fill="currentColor" />
    <circle cx="8.3" cy="8.3" r="1.4" fill="var(--face)" />
  </>,
);
const PICTURES = {
  hidden: null,
  hinted: drawn(<path d="M5.5 10.5l3 3 6-7" fill="none" stroke="currentColor" strokeWidth="2.4" />),
  flag: drawn(FLAG),
  mine: MINE,
  fatal: MINE,
  'wrong-flag': drawn(
    <>
      {FLAG}
      <path d="M3 3l14 14M17 3L3 17" stroke="#ff9c8f" strokeWidth="2" />
    </>,
  ),
};

function lookOf({ game, news }: Round, cell: number): keyof typeof PICTURES | number {
  const face = game.faces[cell] ?? 'hidden';
  if (isOpen(face)) return face;
  if (news.type === 'hinted' && news.cell === cell) return 'hinted';
  if (game.status !== 'lost') return face;
  if (cell === game.fatal) return 'fatal';
  if (game.mines.has(cell)) return 'mine';
  return face === 'flag' ? 'wrong-flag' : face;
}

/** How a field lies on the screen. A phone shows a wide one on its side. */
export function useLie(field: Field) {
  const words = useWording(minesweeperWords);
  const isTurned = useIsUpright() && field.columns > field.rows;
  const [columns, rows] = isTurned ? [field.rows, field.columns] : [field.columns, field.rows];
  return {
    columns,
    rows,
    cellAt: (shown: number) => (isTurned ? (shown % columns) * rows + Math.floor(shown / columns) : shown),
    placeOf: (cell: number) => {
      const [down, across] = [Math.floor(cell / field.columns) + 1, (cell % field.columns) + 1];
      return isTurned ? words.place(across, down) : words.place(down, across);
    },
  };
}

interface Props {
  round: Round;
  isLarge: boolean;
  focusKey: number;
  onPress: (cell: number) => void;
  onAlternate: (cell: number) => void;
  onFlag: (cell: number) => void;
}

export function Minefield({ round, isLarge, focusKey, onPress, onAlternate, onFlag }: Props) {
  const words = useWording(minesweeperWords);
  const { columns, rows, cellAt, placeOf } = useLie(round.game.field);

  function look(shown: number): CellLook {
    const cell = cellAt(shown);
    const seen = lookOf(round, cell);
    const wasFlagged = seen === 'mine' && round.game.faces[cell] === 'flag';
    return typeof seen === 'number'
      ? {
          label: `${placeOf(cell)}: ${words.count(seen)}`,
          className: `open count-${seen}`,
          content: seen > 0 && <span>{seen}</span>,
        }
      : {
          label: `${placeOf(cell)}: ${words.looks[seen]}`,
          className: wasFlagged ? 'mine found' : seen,
          content: PICTURES[seen],
        };
  }
  return (
    <div className={isLarge ? 'board-frame minefield large' : 'board-frame minefield'}>
      <CellGrid
        label={words.board}
        {...{ columns, rows, look, focusKey }}
        onPress={(shown) => onPress(cellAt(shown))}
        onAlternate={(shown) => onAlternate(cellAt(shown))}
        keys={{ f: (shown) => onFlag(cellAt(shown)) }}
      />
    </div>
  );
}
