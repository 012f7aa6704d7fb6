import type { Attempt, Followed } from '@critical-mass/level';
import { useWords } from '../words/workshop.ts';

/** One attempt in words, the same for the player who sends it and the designer who gets it. */
export function AttemptText({ attempt, followed }: { attempt: Attempt; followed: Followed }) {
  const { results: words } = useWords();
  const { ending, last, deaths, undos, hints } = followed;
  return (
    <>
      <strong>{words.endings[ending](last.game.time)}</strong>{' '}
      <span className="soft">
        · {words.effort({ seconds: attempt.duration, deaths: deaths.length, undos: undos.length, hints })}
      </span>
    </>
  );
}
