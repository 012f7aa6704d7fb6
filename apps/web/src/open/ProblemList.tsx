import type { Problem } from '@critical-mass/level';
import { useWords } from '../words/words.ts';

const SHOWN = 20;

export function ProblemList({ problems }: { problems: readonly Problem[] }) {
  const { game } = useWords();
  const more: Problem = { code: 'more-problems', count: problems.length - SHOWN, place: {} };
  return (
    <div role="alert">
      <ul className="plain-list stack">
        {[...problems.slice(0, SHOWN), ...(more.count > 0 ? [more] : [])].map((problem, index) => (
          <li key={index} className="notice">
            <p>{game.problem(problem)}</p>
            <p className="soft">{game.place(problem.place)}</p>
          </li>
        ))}
      </ul>
    </div>
  );
}
