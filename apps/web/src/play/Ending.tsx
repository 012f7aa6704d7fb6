import { RotateCcw, Undo2 } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { Button } from '@critical-mass/ui/Button.tsx';
import { useWindowEvent } from '@critical-mass/ui/useWindowEvent.ts';
import { isForAnotherControl, pressesControl } from '@critical-mass/ui/keys.ts';
import { useWords } from '../words/words.ts';
import type { Player } from './player.ts';

interface Props {
  player: Player;
  /** The first thing to offer after an escape. */
  onward?: ReactNode;
  summary?: ReactNode;
}

export function Ending({ player, onward, summary }: Props) {
  const { play, game: words } = useWords();
  const end = useStore(player.store, ({ session: { now } }) => (now.game.status === 'playing' ? null : now));
  useWindowEvent('keydown', (event) => {
    if (event.key !== 'Enter' || event.repeat || isForAnotherControl(event) || pressesControl(event)) return;
    document.querySelector<HTMLElement>('.ending .button')?.click();
  });
  const pressed = useRef<typeof end>(null);
  const hasEscaped = end?.game.status === 'escaped';
  // The card keeps to the half of the room that Homer is not in, so that a death can be seen.
  const isHigh = end && !hasEscaped && end.game.homer.y > end.game.world.height / 2;
  return (
    <div className={`ending-place ${isHigh ? 'high' : ''}`}>
      {end && (
        <div
          className={`ending card stack ${end.game.status}`}
          onPointerDownCapture={() => (pressed.current = end)}
          // The card may appear under the finger that made the last move, whose lifting is no choice.
          onClickCapture={(event) => {
            if (event.detail === 0 || pressed.current === end) return;
            event.preventDefault();
            event.stopPropagation();
          }}
        >
          <div role="alert">
            <h2>{words.ending(end.game, end.events)}</h2>
          </div>
          <div className="cluster offers">
            {hasEscaped ? (
              onward
            ) : (
              <Button icon={Undo2} tone="primary" label={play.takeBack} onClick={() => player.undo()} />
            )}
            <Button icon={RotateCcw} label={play.again} onClick={() => player.restart()} />
          </div>
          {hasEscaped && summary}
        </div>
      )}
    </div>
  );
}
