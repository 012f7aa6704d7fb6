import type { Game } from '@critical-mass/core';
import { makeLink, single, type Draft, type Level } from '@critical-mass/level';
import { LayoutGrid, Pencil, type LucideIcon } from 'lucide-react';
import { lazy, Suspense, useEffect, useState } from 'react';
import { go, useRoute } from '@critical-mass/ui/route.ts';
import { recordEscapes } from '../scores/runs.ts';
import { Button, LinkButton } from '@critical-mass/ui/Button.tsx';
import { useWords } from '../words/words.ts';
import { watching } from './player.ts';
import { PlayScreen } from './PlayScreen.tsx';
import { readReplay } from './read-replay.ts';
import { keepGame, resumeGame } from './saved-games.ts';

const Summary = lazy(() => import('../scores/Summary.tsx'));
const ReplayNotice = lazy(() => import('./ReplayNotice.tsx'));

const CopyDialog = lazy(() => import('./CopyDialog.tsx'));

const edit = (draft: Draft) => go(makeLink(single(draft), '', { mode: 'edit' }));

const withoutMoves = (hash: string) => hash.replace(/&moves=[^&]*|(\?)moves=[^&]*&?/, '$1');

interface Props {
  level: Level;
  caption?: string;
  /** Moves to show as a replay. */
  moves?: string | null;
  /** Where a game left in this room is continued; the present address by default. */
  address?: string;
  /** The address of the list that the room is in. */
  list?: string;
  next?: { icon: LucideIcon; label: string; onClick: () => void };
}

/** A room played for real: its game is kept, and its escapes are scored. */
export function PlayRoom({ level, caption, moves, address, list, next }: Props) {
  const { play } = useWords();
  const [replay] = useState(() => (typeof moves === 'string' ? readReplay(moves) : null));
  const [player] = useState(() =>
    replay?.commands.length ? watching(level, replay.commands) : resumeGame(level),
  );
  useEffect(
    () => keepGame(player, address ?? withoutMoves(useRoute.getState().hash), caption),
    [player, address, caption],
  );
  useEffect(() => recordEscapes(player), [player]);
  const [position, setPosition] = useState<Game | null>(null);
  function editCopy() {
    const { now, first } = player.session;
    if (now.game.status !== 'playing' || now.game === first.game) edit(level);
    else setPosition(now.game);
  }
  const actions = (
    <>
      {list && <LinkButton icon={LayoutGrid} show="shrinks" href={list} label={play.allRooms} />}
      <Button icon={Pencil} show="shrinks" label={play.editCopy} onClick={editCopy} />
      <Suspense>
        {position && (
          <CopyDialog level={level} game={position} onChoose={edit} onClose={() => setPosition(null)} />
        )}
      </Suspense>
    </>
  );
  return (
    <PlayScreen
      {...{ player, caption, actions }}
      notice={
        replay && (
          <Suspense>
            <ReplayNotice level={level} replay={replay} />
          </Suspense>
        )
      }
      onward={next && <Button tone="primary" {...next} />}
      summary={
        <Suspense>
          <Summary player={player} />
        </Suspense>
      }
    />
  );
}
