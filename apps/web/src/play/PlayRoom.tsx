import type { Game } from '@critical-mass/core';
import { makeLink, single, type Content, type Draft, type Level } from '@critical-mass/level';
import type { Offer } from '@critical-mass/player/offer.ts';
import { watching, type Player } from '@critical-mass/player/player.ts';
import { readReplay } from '@critical-mass/player/replay/read-replay.ts';
import { Button, LinkButton } from '@critical-mass/ui/Button.tsx';
import { go, href } from '@critical-mass/ui/route.ts';
import { Gamepad2, LayoutGrid, Pencil, Settings } from 'lucide-react';
import { lazy, Suspense, useEffect, useMemo, useState, type ComponentType, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { IS_FILE } from '../app/edition.ts';
import { recordEscapes, type Run } from '../scores/runs.ts';
import { useWords } from '../words/words.ts';
import { PlayScreen } from './PlayScreen.tsx';
import { keepGame, resumeGame } from './saved-games.ts';

const Summary = lazy(() => import('../scores/Summary.tsx'));
const ReplayBanner = lazy(() => import('./ReplayBanner.tsx'));
const CopyDialog = lazy(() => import('./CopyDialog.tsx'));
const SendResults = lazy(() => import('../results/SendResults.tsx'));

const edit = (draft: Draft) => go(makeLink(single(draft), '', { mode: 'edit' }));

interface Props {
  level: Level;
  caption?: string;
  /** Moves to show as a replay. */
  moves?: string | null;
  /** Where the room is played, and a game left in it is continued. */
  address: string;
  /** The address of the list that the room is in. */
  list?: string;
  /** The room or pack that it came in, if it has a designer who may want to hear how it went. */
  shared?: Content;
  next?: Offer;
  /** What a generated room adds to its runs. */
  note?: () => Partial<Run>;
  /** What a daily room adds to its top bar and its ending. */
  daily?: { link: ReactNode; Ending: ComponentType<{ player: Player }> };
}

/** A room played for real: its game is kept, and its escapes are scored. */
export function PlayRoom({ level, caption, moves, address, list, shared, next, note, daily }: Props) {
  const { app, settings } = useWords();
  const [replay] = useState(() => (typeof moves === 'string' ? readReplay(moves) : null));
  const [player] = useState(() =>
    replay?.commands.length ? watching(level, replay.commands) : resumeGame(level),
  );
  const isReplay = useStore(player.store, ({ playback }) => playback !== null);
  useEffect(() => keepGame(player, address, caption), [player, address, caption]);
  useEffect(() => recordEscapes(player, note), [player, note]);
  useEffect(() => {
    if (!shared) return undefined;
    const before = player.store.getState();
    const recording = import('../results/record-attempts.ts').then(
      ({ recordAttempts }) => recordAttempts(player, before),
      () => undefined,
    );
    return () => void recording.then((stop) => stop?.());
  }, [player, shared]);

  const [position, setPosition] = useState<Game | null>(null);
  function editCopy() {
    const { now, first } = player.session;
    if (now.game.status !== 'playing' || now.game === first.game) edit(level);
    else setPosition(now.game);
  }
  const actions = (
    <>
      {daily?.link}
      {list && <LinkButton icon={LayoutGrid} show="shrinks" href={list} label={app.allRooms} />}
      {IS_FILE ? (
        <LinkButton icon={Settings} show="shrinks" href={href('settings')} label={settings.title} />
      ) : (
        <Button icon={Pencil} show="shrinks" label={app.editCopy} data-once onClick={editCopy} />
      )}
      <Suspense>
        {position && (
          <CopyDialog level={level} game={position} onChoose={edit} onClose={() => setPosition(null)} />
        )}
      </Suspense>
    </>
  );
  const playYourself = { icon: Gamepad2, label: app.playYourself, onClick: () => go(address) };
  const sendResults = useMemo(
    () => <Suspense>{shared && !isReplay && <SendResults content={shared} />}</Suspense>,
    [shared, isReplay],
  );
  return (
    <PlayScreen
      {...{ player, caption, actions }}
      notice={
        <Suspense>
          {replay && <ReplayBanner {...{ level, replay }} playYourself={isReplay ? playYourself : null} />}
        </Suspense>
      }
      extra={sendResults}
      onward={isReplay ? playYourself : next}
      summary={
        <Suspense>
          <Summary player={player} lead={daily && <daily.Ending player={player} />}>
            {sendResults}
          </Summary>
        </Suspense>
      }
    />
  );
}
