import type { Level } from '@critical-mass/level';
import { Pencil } from 'lucide-react';
import { useEffect, useState } from 'react';
import { createPlayer } from '../play/player.ts';
import { PlayScreen } from '../play/PlayScreen.tsx';
import { Button } from '../ui/Button.tsx';
import { isForAnotherControl } from '../ui/keys.ts';
import { toast } from '../ui/toast.ts';
import { useWindowEvent } from '../ui/useWindowEvent.ts';
import { useWords } from '../words/words.ts';
import type { Editor } from './model/editor.ts';
import { keepIfBest } from './test-run.ts';

interface Props {
  editor: Editor;
  level: Level;
  isRealStart: boolean;
  onLeave: () => void;
}

export function TestScreen({ editor, level, isRealStart, onLeave }: Props) {
  const words = useWords().editor;
  const [player] = useState(() => createPlayer(level));
  useEffect(
    () =>
      player.store.subscribe(({ session }) => {
        if (isRealStart && keepIfBest(editor, session)) toast(words.solutionStored(session.now.game.time));
      }),
    [player, editor, isRealStart, words],
  );
  useWindowEvent('keydown', (event) => {
    const isPlain = !event.ctrlKey && !event.metaKey && !event.repeat && !isForAnotherControl(event);
    if (isPlain && /^(t|escape)$/i.test(event.key)) onLeave();
  });
  const back = { icon: Pencil, label: words.backToEditor, tone: 'primary', onClick: onLeave } as const;
  return (
    <PlayScreen
      player={player}
      actions={<Button {...back} show="shrinks" />}
      afterEscape={<Button {...back} />}
    />
  );
}
