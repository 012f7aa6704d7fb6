import type { Content, Level } from '@critical-mass/level';
import '@critical-mass/player/compact.css';
import type { Offer } from '@critical-mass/player/offer.ts';
import { Player, watching } from '@critical-mass/player/player.ts';
import { hasDonuts } from '@critical-mass/player/has-donuts.ts';
import { PlayerView } from '@critical-mass/player/PlayerView.tsx';
import { readReplay } from '@critical-mass/player/replay/read-replay.ts';
import { Button, LinkButton } from '@critical-mass/ui/Button.tsx';
import type { Route } from '@critical-mass/ui/route.ts';
import { ArrowRight, ExternalLink, Gamepad2, Lightbulb } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { LinkGate } from '../open/LinkGate.tsx';
import { useCoach } from '../play/useCoach.ts';
import { useWords } from '../words/words.ts';

const SCROLLING_KEYS = /^(Arrow\w+|Page(Up|Down)|Home|End| )$/;

/** A key that a frame has no use for scrolls the page around it. */
function keepKeyFromHost(event: KeyboardEvent): void {
  const pressesButton = event.key === ' ' && event.target instanceof HTMLButtonElement;
  if (SCROLLING_KEYS.test(event.key) && !pressesButton && !event.altKey) event.preventDefault();
}

interface RoomProps {
  level: Level;
  moves: string | null;
  /** Set once the player has been used, so that the next room takes the keys. Until then they are the host's. */
  takesFocus: boolean;
  onward?: Offer;
  inApp: string;
  /** The pack's own words, for its first and last rooms. */
  introduction?: string;
  ending?: string;
}

function EmbeddedRoom({ level, moves, takesFocus, onward, inApp, introduction, ending }: RoomProps) {
  const { app, hints, play } = useWords();
  const [player] = useState(() => (moves ? watching(level, readReplay(moves).commands) : new Player(level)));
  const isReplay = useStore(player.store, ({ playback }) => playback !== null);
  const isFresh = useStore(player.store, ({ session }) => session.now === session.first);
  const coach = useCoach(player);
  useEffect(() => {
    window.addEventListener('keydown', keepKeyFromHost);
    return () => window.removeEventListener('keydown', keepKeyFromHost);
  }, []);
  return (
    <main className="screen">
      <h1 className="spoken">{level.title || app.untitled}</h1>
      {/* A frame is given keys only while it has the focus. */}
      <PlayerView
        {...{ player, coach, takesFocus, onward }}
        summary={ending && <p className="description">{ending}</p>}
        keysFrom={window}
        isCompact
      >
        {isFresh && !isReplay && (
          <p className="opening-words">
            <strong>{level.title}</strong> {introduction} {level.description || play.goal}{' '}
            <span className="soft mouse-only">{play.keys(hasDonuts(level))}</span>
            <span className="soft touch-only">{play.gestures}</span>
          </p>
        )}
        <div className="tools">
          {!isReplay && (
            <Button
              icon={Lightbulb}
              show="icon"
              tone="quiet"
              label={hints.hint}
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => void coach.hint()}
            />
          )}
          <LinkButton
            icon={ExternalLink}
            show="icon"
            tone="quiet"
            label={app.openInApp}
            href={inApp}
            target="_blank"
            rel="noopener"
          />
        </div>
      </PlayerView>
    </main>
  );
}

/** A pack's rooms follow one another without a change of address, which would lengthen the host's history. */
function Embedded({
  content: { levels, pack },
  moves,
  route,
}: {
  content: Content;
  moves: string | null;
  route: Route;
}) {
  const { app } = useWords();
  const [place, setPlace] = useState({
    index: Math.max(0, Number(route.params.get('room') ?? 1) - 1) || 0,
    moves,
    isUsed: false,
  });
  const index = Math.min(Math.floor(place.index), levels.length - 1);
  const level = levels[index];
  const goTo = (next: number) => () => setPlace({ index: next, moves: null, isUsed: true });
  const next =
    index + 1 < levels.length
      ? { icon: ArrowRight, label: app.nextRoom, onClick: goTo(index + 1) }
      : undefined;
  return (
    level && (
      <EmbeddedRoom
        key={`${index} ${place.moves ?? ''}`}
        level={level}
        moves={place.moves}
        takesFocus={place.isUsed}
        onward={place.moves ? { icon: Gamepad2, label: app.playYourself, onClick: goTo(index) } : next}
        introduction={index === 0 ? pack?.introduction : undefined}
        ending={next ? undefined : pack?.ending}
        inApp={route.hash.replace('embed', 'play')}
      />
    )
  );
}

/** The player alone, for a frame on another page. It stores nothing. */
export default function EmbedRoute({ route }: { route: Route }) {
  return (
    <LinkGate key={route.hash} hash={route.hash}>
      {(content, moves) => <Embedded {...{ content, moves, route }} />}
    </LinkGate>
  );
}
