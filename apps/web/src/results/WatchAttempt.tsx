import { seek, type Frame } from '@critical-mass/core';
import { followAttempt, type Attempt, type Level } from '@critical-mass/level';
import { Player } from '@critical-mass/player/player.ts';
import { Button } from '@critical-mass/ui/Button.tsx';
import { ClipboardList } from 'lucide-react';
import { useState } from 'react';
import { PlayScreen } from '../play/PlayScreen.tsx';
import { useWords } from '../words/workshop.ts';
import { AttemptText } from './AttemptText.tsx';

interface Props {
  level: Level;
  attempt: Attempt;
  name: string;
  onLeave: () => void;
}

/** A whole attempt as a replay, with what was taken back: each undo is a jump. */
export function WatchAttempt({ level, attempt, name, onLeave }: Props) {
  const { results: words, play } = useWords();
  const [{ followed, player }] = useState(() => {
    const followed = followAttempt(level, attempt);
    let first: Frame = followed.last;
    while (first.previous) first = first.previous;
    const session = seek({ first, now: followed.last, undone: null }, -followed.last.depth);
    return {
      followed,
      player: new Player(level, { session, playback: { isRunning: true, speed: 1, isSealed: true } }),
    };
  });
  const back = { icon: ClipboardList, label: words.back, onClick: onLeave };
  return (
    <PlayScreen
      player={player}
      actions={<Button {...back} show="shrinks" tone="primary" />}
      onward={back}
      notice={
        <section className="notice replay-banner" aria-label={play.replay}>
          {play.replay} · <bdi>{name || words.anonymous}</bdi> ·{' '}
          <AttemptText attempt={attempt} followed={followed} />
        </section>
      }
    />
  );
}
