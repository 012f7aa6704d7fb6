import { lazy, Suspense, useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Coach } from './coach/coach.ts';
import { pressFor } from './input/controls.ts';
import { Pad } from './input/Pad.tsx';
import { useGamepad } from './input/useGamepad.ts';
import { useKeyboard } from './input/useKeyboard.ts';
import { Announcer } from './instruments/Announcer.tsx';
import { Ending } from './instruments/Ending.tsx';
import { Gauges } from './instruments/Gauges.tsx';
import { MessageLine } from './instruments/MessageLine.tsx';
import { Timeline } from './instruments/Timeline.tsx';
import { offersAtEnd, type Offer } from './offer.ts';
import './play.css';
import type { Player } from './player.ts';
import { useWords } from './surroundings.ts';
import { Playfield } from './view/Playfield.tsx';

const AdviceMarks = lazy(() =>
  import('./coach/AdviceLine.tsx').then((all) => ({ default: all.AdviceMarks })),
);
const ReplayBar = lazy(() => import('./replay/ReplayBar.tsx'));

interface Props {
  player: Player;
  coach: Coach;
  /** A host that has no other use for keys can hand them all over. By default only those pressed inside the player count. */
  keysFrom?: EventTarget;
  takesFocus?: boolean;
  /** For a small frame: the room fills it, over one bar of controls. */
  isCompact?: boolean;
  /** Whether to point out that the room changes the rules. */
  hasOwnRules?: boolean;
  /** The first thing to offer after an escape, or at the end of a replay. */
  onward?: Offer;
  /** Shown on the card of an escape. */
  summary?: ReactNode;
  /** The host's own parts of the layout. */
  children?: ReactNode;
}

/** One game: its room, instruments and controls. Any number can share a page. */
export function PlayerView({
  player,
  coach,
  keysFrom,
  takesFocus,
  isCompact = false,
  hasOwnRules = false,
  onward,
  summary,
  children,
}: Props) {
  const words = useWords();
  const root = useRef<HTMLDivElement>(null);
  const room = useRef<HTMLDivElement>(null);
  const playback = useStore(player.store, (state) => state.playback);
  const { advice } = useStore(coach.store);
  const [looks, setLooks] = useState(0);
  const press = useMemo(() => pressFor(player, coach, () => setLooks((count) => count + 1)), [player, coach]);
  const focusRoom = () => room.current?.focus({ preventScroll: true, focusVisible: false });
  function takeFirstOffer(): boolean {
    const [offer] = offersAtEnd(player, words, onward);
    offer?.onClick();
    return offer !== undefined;
  }
  useEffect(() => {
    if (takesFocus) room.current?.focus({ preventScroll: true, focusVisible: false });
  }, [takesFocus, player]);
  useKeyboard(() => keysFrom ?? root.current, { press, focusRoom, takeFirstOffer });
  useGamepad(() => keysFrom !== undefined || root.current?.matches(':focus-within') === true, {
    press,
    takeFirstOffer,
  });
  return (
    <div ref={root} className={isCompact ? 'play compact' : 'play'}>
      <Gauges player={player} />
      <Playfield
        ref={room}
        {...{ player, isCompact }}
        mustShow={advice && 'hint' in advice ? advice.hint.nudge.cell : undefined}
      >
        <Suspense>{advice && <AdviceMarks advice={advice} game={player.session.now.game} />}</Suspense>
      </Playfield>
      <Ending {...{ player, onward, summary }} onChosen={focusRoom} />
      <MessageLine {...{ player, coach, hasOwnRules }} onRewound={focusRoom} />
      <Announcer player={player} looks={looks} />
      <Timeline player={player} />
      {playback ? (
        <Suspense fallback={<div className="pad" />}>
          <ReplayBar player={player} playback={playback} />
        </Suspense>
      ) : (
        <Pad player={player} press={press} />
      )}
      {children}
    </div>
  );
}
