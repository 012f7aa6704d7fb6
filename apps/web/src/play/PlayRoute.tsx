import { standardRoom } from '@critical-mass/campaign';
import { single, type Content } from '@critical-mass/level';
import { ArrowRight } from 'lucide-react';
import { useState } from 'react';
import { href, type Route } from '../app/route.ts';
import { LinkGate } from '../open/LinkGate.tsx';
import { useWords } from '../words/words.ts';
import { PlayRoom } from './PlayRoom.tsx';

function PlayContent({ content, moves }: { content: Content; moves: string | null }) {
  const { play } = useWords();
  const [index, setIndex] = useState(0);
  const level = content.levels[index];
  const next =
    index + 1 < content.levels.length
      ? { icon: ArrowRight, label: play.next, onClick: () => setIndex(index + 1) }
      : undefined;
  return level && <PlayRoom key={index} level={level} moves={index === 0 ? moves : null} next={next} />;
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
