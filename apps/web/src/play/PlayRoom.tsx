import { makeLink, parseMoves, single, type Level } from '@critical-mass/level';
import { Pencil, type LucideIcon } from 'lucide-react';
import { useState } from 'react';
import { go } from '../app/route.ts';
import { Button } from '../ui/Button.tsx';
import { useWords } from '../words/words.ts';
import { Player, watching } from './player.ts';
import { PlayScreen } from './PlayScreen.tsx';

interface Props {
  level: Level;
  caption?: string;
  /** Moves to show as a replay. */
  moves?: string | null;
  next?: { icon: LucideIcon; label: string; onClick: () => void };
}

export function PlayRoom({ level, caption, moves, next }: Props) {
  const { play } = useWords();
  const [player] = useState(() => {
    const parsed = parseMoves(moves ?? '');
    return parsed.ok && parsed.commands.length > 0 ? watching(level, parsed.commands) : new Player(level);
  });
  const editCopy = () => go(makeLink(single(level), '', { mode: 'edit' }));
  return (
    <PlayScreen
      player={player}
      caption={caption}
      actions={<Button icon={Pencil} show="shrinks" label={play.editCopy} onClick={editCopy} />}
      afterEscape={next && <Button tone="primary" {...next} />}
    />
  );
}
