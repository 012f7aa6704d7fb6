import { commandsOf, openReplay, seek, type Command } from '@critical-mass/core';
import { ideaOf, type Level } from '@critical-mass/level';
import { Pencil } from 'lucide-react';
import { useEffect, useState } from 'react';
import { Player } from '@critical-mass/player/player.ts';
import { PlayScreen } from '../play/PlayScreen.tsx';
import { Button } from '@critical-mass/ui/Button.tsx';
import { isForAnotherControl } from '@critical-mass/ui/keys.ts';
import { useWindowEvent } from '@critical-mass/ui/useWindowEvent.ts';
import { useWords } from '../words/workshop.ts';
import { keepRun } from './keep-run.ts';
import type { OpenRoom } from './open-rooms.ts';
import { movesUnderWay, pauseTest } from './test-run.ts';

interface Props {
  room: OpenRoom;
  level: Level;
  isRealStart: boolean;
  played: readonly Command[];
  /** Moves to watch instead of playing. */
  watched?: readonly Command[];
  /** The event of the idea that they go round. */
  skips: string | null;
  onLeave: () => void;
}

export function TestScreen({
  room: { editor, study },
  level,
  isRealStart,
  played,
  watched,
  skips,
  onLeave,
}: Props) {
  const { editor: words, analysis } = useWords();
  const [skipped] = ideaOf({ ...level, idea: skips ? [skips] : [] });
  const [player] = useState(() => {
    const moves = watched ? played : (movesUnderWay(editor, level) ?? played);
    const session = seek(openReplay(level, [...moves, ...(watched ?? [])]), moves.length);
    return new Player(level, { session, playback: watched ? { isRunning: true, speed: 1 } : null });
  });
  const [tested] = useState(level);
  useEffect(
    () =>
      player.store.subscribe(({ session, playback, escape }, before) => {
        if (playback) return;
        pauseTest(editor, tested, isRealStart, session);
        if (isRealStart && escape && escape !== before.escape)
          keepRun(editor, { commands: commandsOf(session), time: escape.game.time }, study.mended);
      }),
    [player, editor, study, tested, isRealStart],
  );
  useWindowEvent('keydown', (event) => {
    const isPlain = !event.ctrlKey && !event.metaKey && !event.repeat && !isForAnotherControl(event);
    if (isPlain && /^(t|escape)$/i.test(event.key)) onLeave();
  });
  const back = { icon: Pencil, label: words.backToEditor, onClick: onLeave };
  return (
    <PlayScreen
      player={player}
      notice={
        skipped && (
          <p className="notice replay-banner">
            {analysis.idea.neverHappens(analysis.story.event(skipped, level))}
          </p>
        )
      }
      actions={<Button {...back} tone="primary" show="shrinks" />}
      onward={back}
    />
  );
}
