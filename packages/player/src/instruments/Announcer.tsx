import { useEffect, useState } from 'react';
import { useSurroundings } from '../surroundings.ts';
import { useFeedback } from '../useFeedback.ts';
import { stepBetween, type Player } from '../player.ts';

/** Speaks each step of history, and the whole room each time `looks` goes up. */
export function Announcer({ player, looks }: { player: Player; looks: number }) {
  const { words: own, hasForecast: warns } = useSurroundings();
  const feedback = useFeedback();
  const [last, setLast] = useState({ now: player.session.now, before: player.session.now, looks });
  useEffect(
    () =>
      player.store.subscribe(({ session: { now } }, { session: { now: before } }) => {
        if (now !== before) setLast({ now, before, looks });
      }),
    [player, looks],
  );
  function speech({ withFeedback, describeRoom, announceStep }: NonNullable<typeof feedback>) {
    const words = withFeedback(own);
    const { now, before } = last;
    if (looks > last.looks) return <span key={looks}>{describeRoom(words, now.game)}</span>;
    const played = stepBetween(before, now);
    const jump =
      played || now === before ? '' : now.cause === 'restart' ? words.spoken.restarted : words.spoken.jumped;
    return `${jump} ${announceStep(words, now.game, played ?? [], warns)}`.trim();
  }
  return (
    <p className="spoken" role="status" data-testid="announcer">
      {feedback && speech(feedback)}
    </p>
  );
}
