import { standardRoom } from '@critical-mass/campaign';
import { openReplay } from '@critical-mass/core';
import { makeLink, parseMoves, single, type Content } from '@critical-mass/level';
import { ArrowRight, Pencil } from 'lucide-react';
import { useMemo, useState } from 'react';
import { go, href, type Route } from '../app/route.ts';
import { LinkGate } from '../open/LinkGate.tsx';
import { Button } from '../ui/Button.tsx';
import { useWords } from '../words/words.ts';
import { createPlayer } from './player.ts';
import { PlayScreen } from './PlayScreen.tsx';

function PlayContent({ content, moves }: { content: Content; moves: string | null }) {
  const { play } = useWords();
  const [index, setIndex] = useState(0);
  const player = useMemo(() => {
    const level = content.levels[index];
    const parsed = parseMoves(index === 0 ? (moves ?? '') : '');
    return level && createPlayer(level, openReplay(level, parsed.ok ? parsed.commands : []));
  }, [content, index, moves]);
  if (!player) return null;
  const editCopy = () => go(makeLink(single(player.level), '', { mode: 'edit' }));
  return (
    <PlayScreen
      player={player}
      actions={<Button icon={Pencil} show="shrinks" label={play.editCopy} onClick={editCopy} />}
      afterEscape={
        index + 1 < content.levels.length && (
          <Button icon={ArrowRight} tone="primary" label={play.next} onClick={() => setIndex(index + 1)} />
        )
      }
    />
  );
}

export function PlayRoute({ route }: { route: Route }) {
  const [standard] = useState(() => (route.hash === href('play') ? single(standardRoom()) : null));
  if (standard) return <PlayContent content={standard} moves={null} />;
  return (
    <LinkGate hash={route.hash}>
      {(content, moves) => <PlayContent content={content} moves={moves} />}
    </LinkGate>
  );
}
