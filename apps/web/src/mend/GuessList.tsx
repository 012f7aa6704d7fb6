import type { Guess } from '@critical-mass/level';
import { useWords } from '../words/workshop.ts';
import './text.css';

/** All of them, however many: accepting must not cover any that were not shown. */
export function GuessList({ guesses }: { guesses: readonly Guess[] }) {
  const { game, mend } = useWords();
  return (
    <ul className="guesses" aria-label={mend.changes}>
      {guesses.map((guess, index) => {
        const place = game.place(guess.place);
        return (
          <li key={index}>
            {mend.guess(guess)} {place && <span className="soft">{place}</span>}
          </li>
        );
      })}
    </ul>
  );
}
