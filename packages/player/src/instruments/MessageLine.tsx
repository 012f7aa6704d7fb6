import { parOf } from '@critical-mass/level';
import { lazy, memo, Suspense, useEffect } from 'react';
import { useStore } from 'zustand';
import { hasDonuts } from '../has-donuts.ts';
import { withSound } from '../sound/with-sound.ts';
import { useWords } from '../surroundings.ts';
import type { Coach } from '../coach/coach.ts';
import type { Player } from '../player.ts';

const AdviceLine = lazy(() => import('../coach/AdviceLine.tsx'));

interface Props {
  player: Player;
  coach: Coach;
  hasOwnRules: boolean;
  onRewound: () => void;
}

/** A phone has no side panel, so the room's own text shows here until there is something else to say. */
const Idle = memo(function Idle({ player, hasOwnRules }: Pick<Props, 'player' | 'hasOwnRules'>) {
  const { play } = useWords();
  const { level } = player;
  const isFresh = useStore(player.store, ({ session }) => session.now.game.grid === session.first.game.grid);
  const isBurning = useStore(
    player.store,
    ({ session: { now } }) => now.game.status === 'playing' && now.game.nextBlast < Infinity,
  );
  const par = isFresh ? parOf(level) : null;
  return (
    <span className="intro">
      {isFresh && <span className="narrow-only">{level.description || play.goal}</span>}
      {isBurning && !isFresh ? (
        <span>
          {play.burning} <kbd className="mouse-only">P</kbd>
        </span>
      ) : (
        <>
          <span className="soft mouse-only">{play.keys(hasDonuts(level))}</span>
          <span className="soft touch-only">{play.gestures}</span>
        </>
      )}
      {isFresh && (
        <span className="soft narrow-only">
          {par === null ? play.notVerified : play.verified(par)}. {hasOwnRules && play.ownRules}
        </span>
      )}
    </span>
  );
});

export function MessageLine({ player, coach, hasOwnRules, onRewound }: Props) {
  const words = useWords();
  const refusal = useStore(player.store, (state) => state.refusal);
  const isReplay = useStore(player.store, ({ playback }) => playback !== null);
  const { advice } = useStore(coach.store);
  const isNudge = advice?.type === 'nudge' || advice?.type === 'author';
  useEffect(() => {
    if (refusal) withSound(({ playCue }) => playCue('refused'));
  }, [refusal]);
  useEffect(() => {
    if (isNudge) withSound(({ playCue }) => playCue('hint'));
  }, [isNudge]);
  const refused =
    refusal && ('balk' in refusal ? words.play.balks[refusal.balk] : words.game.refusal(refusal));
  return (
    <div className="message">
      <p role="status">
        {refused && <span>{refused}</span>}
        <Suspense>
          {advice && <AdviceLine {...{ coach, advice, onRewound }} game={player.session.now.game} />}
        </Suspense>
      </p>
      {!refusal &&
        !advice &&
        (isReplay ? (
          <span className="soft mouse-only">{words.play.replayKeys}</span>
        ) : (
          <Idle {...{ player, hasOwnRules }} />
        ))}
    </div>
  );
}
