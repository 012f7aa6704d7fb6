import { parOf } from '@critical-mass/level';
import { lazy, memo, Suspense, useEffect } from 'react';
import { useStore } from 'zustand';
import { playCue } from '../sound/sound.ts';
import { useWords } from '../words/words.ts';
import type { Coach } from './coach.ts';
import { useOwnRules } from './own-rules.ts';
import type { Player } from './player.ts';

const AdviceLine = lazy(() => import('./AdviceLine.tsx'));

/** A phone has no side panel, so the room's own text shows here until there is something else to say. */
const Idle = memo(function Idle({ player: { level }, isFresh }: { player: Player; isFresh: boolean }) {
  const { play, solver } = useWords();
  const hasOwnRules = useOwnRules(level);
  const par = isFresh ? parOf(level) : null;
  return (
    <>
      <span className="soft wide-only">{play.keys}</span>
      <span className="narrow-only intro">
        <span className={isFresh ? undefined : 'soft'}>
          {isFresh ? level.description || play.goal : play.gestures}
        </span>
        {isFresh && (
          <span className="soft">
            {par === null ? solver.notVerified : solver.verified(par)}. {hasOwnRules && play.ownRules}
          </span>
        )}
      </span>
    </>
  );
});

export function MessageLine({ player, coach }: { player: Player; coach: Coach }) {
  const words = useWords();
  const refusal = useStore(player.store, (state) => state.refusal);
  const isFresh = useStore(player.store, ({ session }) => session.now.game.grid === session.first.game.grid);
  const isMarking = useStore(player.store, ({ playback, isHinted }) => playback !== null && isHinted);
  const { advice } = useStore(coach.store);
  const isNudge = advice?.type === 'nudge';
  useEffect(() => {
    if (refusal) playCue('refused');
  }, [refusal]);
  useEffect(() => {
    if (isNudge) playCue('hint');
  }, [isNudge]);
  const refused =
    refusal && ('balk' in refusal ? words.play.balks[refusal.balk] : words.game.refusal(refusal));
  return (
    <div className="message">
      <p role="status">
        {refused && <span>{refused}</span>}
        <Suspense>
          {advice && <AdviceLine coach={coach} advice={advice} game={player.session.now.game} />}
        </Suspense>
      </p>
      {!refusal &&
        !advice &&
        (isMarking ? (
          <span className="soft">{words.play.watchingMarks}</span>
        ) : (
          <Idle player={player} isFresh={isFresh} />
        ))}
    </div>
  );
}
