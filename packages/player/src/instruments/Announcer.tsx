import { useEffect, useState } from 'react';
import { useSurroundings } from '../surroundings.ts';
import { announceStep, describeRoom } from './announce.ts';
import { stepBetween, type Player } from '../player.ts';

/** Speaks each step of history, and the whole room each time `looks` goes up. */
export function Announcer({ player, looks }: { player: Player; looks: number }) {
  const { words, hasForecast: warns } = useSurroundings();
  const [last, setLast] = useState({ now: player.session.now, before: player.session.now, looks });
  useEffect(
    () =>
      player.store.subscribe(({ session: { now } }, { session: { now: before } }) => {
        if (now !== before) setLast({ now, before, looks });
      }),
    [player, looks],
  );
  const { now, before } = last;
  const played = stepBetween(before, now);
  const jump =
    played || now === before ? '' : now.cause === 'restart' ? words.spoken.restarted : words.spoken.jumped;
  return (
    <p className="spoken" role="status" data-testid="announcer">
      {looks > last.looks ? (
        <span key={looks}>{describeRoom(words, now.game)}</span>
      ) : (
        `${jump} ${announceStep(words, now.game, played ?? [], warns)}`.trim()
      )}
    </p>
  );
}
