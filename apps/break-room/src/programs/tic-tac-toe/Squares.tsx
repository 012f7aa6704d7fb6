import { CellGrid, type CellLook } from '../../kit/CellGrid.tsx';
import { useWording } from '../../kit/wording.ts';
import { fullLines, outcomeOf, type Board, type Line } from './board.ts';
import { ticTacToeWords } from './words.ts';

const SHAPES = {
  x: 'M27 27L73 73M73 27L27 73',
  o: 'M50 24a26 26 0 0 0 0 52a26 26 0 0 0 0-52',
};

/** Runs through the three marks and a little past them, in units of one square. */
function strokeThrough([first, , last]: Line): string {
  const beyond = (near: number, far: number) => near + 0.5 + Math.sign(near - far) * 0.36;
  const end = (near: number, far: number) =>
    `${beyond(near % 3, far % 3)} ${beyond(Math.floor(near / 3), Math.floor(far / 3))}`;
  return `M${end(first, last)}L${end(last, first)}`;
}

interface Props {
  board: Board;
  seed: number;
  focusKey: number;
  onPress: (cell: number) => void;
}

export function Squares({ board, seed, focusKey, onPress }: Props) {
  const words = useWording(ticTacToeWords);
  const lines = fullLines(board);
  const outcome = outcomeOf(board);

  function look(cell: number): CellLook {
    const mark = board[cell];
    const label = `${cell + 1}, ${words.places[cell] ?? ''}: ${words.marks[mark ?? 'none']}`;
    if (!mark) return { label, className: 'ttt-free', content: !outcome && <span>{cell + 1}</span> };
    return {
      label,
      className: lines.length > 0 && !lines.flat().includes(cell) ? 'ttt-idle' : undefined,
      content: (
        <svg key={seed} className={`ttt-${mark}`} viewBox="0 0 100 100" aria-hidden>
          <path d={SHAPES[mark]} pathLength={1} />
        </svg>
      ),
    };
  }

  return (
    <div className={`board-frame ttt-board ttt-${outcome ?? 'playing'}`}>
      <CellGrid label={words.board} columns={3} rows={3} {...{ look, focusKey, onPress }} />
      <svg className="ttt-lines" viewBox="0 0 3 3" aria-hidden>
        {lines.map((line) => (
          <path key={line.join()} d={strokeThrough(line)} pathLength={1} />
        ))}
      </svg>
    </div>
  );
}
