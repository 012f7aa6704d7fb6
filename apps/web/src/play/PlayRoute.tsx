import { standardRoom } from '@critical-mass/campaign';
import type { Content } from '@critical-mass/level';
import { lazy, Suspense, useMemo } from 'react';
import { href, type Route } from '@critical-mass/ui/route.ts';
import { LinkGate } from '../open/LinkGate.tsx';
import { useWords } from '../words/words.ts';
import { PlayRoom } from './PlayRoom.tsx';

const Series = lazy(() => import('./Series.tsx'));
const OpenedGate = lazy(() => import('../open/OpenedGate.tsx'));

function PlayContent({
  content: { pack, levels },
  link,
  roomId,
  moves,
}: {
  content: Content;
  link: string;
  roomId: string | null;
  moves: string | null;
}) {
  const { app } = useWords();
  const title = pack?.title || app.untitledPack;
  const sections = useMemo(
    () => [{ title, rooms: levels.map((level, index) => ({ id: String(index + 1), level })) }],
    [title, levels],
  );
  if (!pack) return levels[0] && <PlayRoom level={levels[0]} moves={moves} />;
  // The moves of a pack's link are for the room that it names, or else its first.
  // Waiting for the list's code at an outer boundary would throw the loaded pack away, to be loaded again.
  return (
    <Suspense>
      <Series
        {...{ title, sections, moves }}
        list={link.replace(/&moves=[^&]*/, '')}
        roomId={roomId ?? (moves ? '1' : null)}
      />
    </Suspense>
  );
}

export function PlayRoute({ route }: { route: Route }) {
  const { rooms: texts } = useWords();
  if (route.hash === href('play')) return <PlayRoom level={standardRoom(texts)} />;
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
