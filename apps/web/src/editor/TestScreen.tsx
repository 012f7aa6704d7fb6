import type { Command } from '@critical-mass/core';
import type { Level } from '@critical-mass/level';
import { Pencil } from 'lucide-react';
import { useEffect, useState } from 'react';
import { Player, watching } from '../play/player.ts';
import { PlayScreen } from '../play/PlayScreen.tsx';
import { Button } from '@critical-mass/ui/Button.tsx';
import { isForAnotherControl } from '@critical-mass/ui/keys.ts';
import { toast } from '@critical-mass/ui/toast.ts';
import { useWindowEvent } from '@critical-mass/ui/useWindowEvent.ts';
import { useWords } from '../words/workshop.ts';
import type { Editor } from './model/editor.ts';
import { keepIfBest } from './test-run.ts';

interface Props {
  editor: Editor;
  level: Level;
  isRealStart: boolean;
  /** A solution to watch instead of playing. */
  watched?: readonly Command[];
  onLeave: () => void;
}

export function TestScreen({ editor, level, isRealStart, watched, onLeave }: Props) {
  const words = useWords().editor;
  const [player] = useState(() => (watched ? watching(level, watched) : new Player(level)));
  useEffect(
    () =>
      player.store.subscribe(({ session, playback }) => {
        if (isRealStart && !playback && keepIfBest(editor, session))
          toast(words.solutionStored(session.now.game.time));
      }),
    [player, editor, isRealStart, words],
  );
  useWindowEvent('keydown', (event) => {
    const isPlain = !event.ctrlKey && !event.metaKey && !event.repeat && !isForAnotherControl(event);
    if (isPlain && /^(t|escape)$/i.test(event.key)) onLeave();
  });
  const back = { icon: Pencil, label: words.backToEditor, tone: 'primary', onClick: onLeave } as const;
  return (
    <PlayScreen player={player} actions={<Button {...back} show="shrinks" />} onward={<Button {...back} />} />
  );
}
