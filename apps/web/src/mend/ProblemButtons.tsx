import type { Place, Problem } from '@critical-mass/level';
import { useWords } from '../words/words.ts';
import './text.css';

interface Props {
  problems: readonly Problem[];
  most: number;
  onChoose: (place: Place) => void;
}

/** The problems of a text, each of which leads to its line. */
export function ProblemButtons({ problems, most, onChoose }: Props) {
  const { game } = useWords();
  const count = problems.length - most;
  return (
    <>
      {problems.slice(0, most).map((problem, index) => (
        <button key={index} type="button" className="button problem" onClick={() => onChoose(problem.place)}>
          <span className="grow">
            {game.problem(problem)} <span className="soft">{game.place(problem.place)}</span>
          </span>
        </button>
      ))}
      {count > 0 && <p className="soft">{game.problem({ code: 'more-problems', count, place: {} })}</p>}
    </>
  );
}
