import { useRef, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { Button } from '@critical-mass/ui/Button.tsx';
import { offersAtEnd, type Offer } from '../offer.ts';
import type { Player } from '../player.ts';
import { useWords } from '../surroundings.ts';

interface Props {
  player: Player;
  onward?: Offer;
  summary?: ReactNode;
  /** The card is about to go, and the focus with it. */
  onChosen: () => void;
}

export function Ending({ player, onward, summary, onChosen }: Props) {
  const words = useWords();
  const end = useStore(player.store, ({ session: { now } }) => (now.game.status === 'playing' ? null : now));
  const pressed = useRef<typeof end>(null);
  const offers = offersAtEnd(player, words, onward);
  const hasEscaped = end?.game.status === 'escaped';
  const killer = end?.events.find((event) => event.type === 'killed')?.by;
  // The card keeps to the half of the room that Homer is not in, so that a death can be seen.
  const isHigh = end && !hasEscaped && end.game.homer.y > end.game.world.height / 2;
  return (
    <div className={`ending-place ${isHigh ? 'high' : ''}`}>
      {end && offers.length > 0 && (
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
            <h2>{words.game.ending(end.game, end.events, true)}</h2>
            {killer && <p className="spoken"> {words.play.mark(killer.cell)}</p>}
          </div>
          <div className="cluster offers">
            {offers.map(({ icon, label, onClick }, index) => (
              <Button
                key={label}
                {...{ icon, label }}
                tone={index === 0 && offers.length > 1 ? 'primary' : undefined}
                onClick={() => {
                  onChosen();
                  onClick();
                }}
              />
            ))}
          </div>
          {hasEscaped && summary}
        </div>
      )}
    </div>
  );
}
