import { standardRoom } from '@critical-mass/campaign';
import { lazy } from 'react';
import { href, type Route } from '@critical-mass/ui/route.ts';
import { LinkGate } from '../open/LinkGate.tsx';
import { useWords } from '../words/words.ts';
import { PlayContent } from './PlayContent.tsx';
import { PlayRoom } from './PlayRoom.tsx';

const OpenedGate = lazy(() => import('../open/OpenedGate.tsx'));

export function PlayRoute({ route }: { route: Route }) {
  const { rooms: texts } = useWords();
  if (route.hash === href('play')) return <PlayRoom level={standardRoom(texts)} address={route.hash} />;
  const [suffix = '', roomId = null] = /&room=(\d+)$/.exec(route.hash) ?? [];
  const link = route.hash.slice(0, route.hash.length - suffix.length);
  if (link.startsWith('#/play?opened=')) {
    const fileKey = route.params.get('opened') ?? '';
    const moves = route.params.get('moves');
    return (
      <OpenedGate key={`${fileKey} ${moves ?? ''}`} fileKey={fileKey}>
        {(content) => (
          <PlayContent
            {...{ content, moves }}
            link={href('play', { opened: fileKey })}
            roomId={route.params.get('room')}
          />
        )}
      </OpenedGate>
    );
  }
  return (
    <LinkGate key={link} hash={link}>
      {(content, moves) => <PlayContent {...{ content, link, roomId, moves }} />}
    </LinkGate>
  );
}
