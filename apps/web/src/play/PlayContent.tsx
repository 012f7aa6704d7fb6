import type { Content } from '@critical-mass/level';
import { lazy, Suspense, useMemo } from 'react';
import { useWords } from '../words/words.ts';
import { PlayRoom } from './PlayRoom.tsx';

const Series = lazy(() => import('./Series.tsx'));
// If it cannot be loaded, the game must not go with it.
const Visit = lazy<typeof import('../visits/Visit.tsx').default>(() =>
  import('../visits/Visit.tsx').catch(() => ({ default: () => null })),
);

interface Props {
  content: Content;
  /** The address of the whole content, without a room. */
  link: string;
  roomId: string | null;
  moves: string | null;
}

/** A room or a pack that someone has shared. */
export function PlayContent({ content, link, roomId, moves }: Props) {
  const { app } = useWords();
  const { pack, levels } = content;
  const title = pack?.title || app.untitledPack;
  const sections = useMemo(
    () => [{ title, rooms: levels.map((level, index) => ({ id: String(index + 1), level })) }],
    [title, levels],
  );
  const address = link.replace(/&(moves|name|hinted)=[^&]*/g, '').replace(/\?moves=[^&]*&?/, '?');
  // The moves of a pack's link are for the room that it names, or else its first.
  // Waiting for the list's code at an outer boundary would throw the loaded pack away, to be loaded again.
  return (
    <>
      {pack ? (
        <Suspense>
          <Series
            {...{ title, sections, moves }}
            shared={content}
            list={address}
            roomId={roomId ?? (moves ? '1' : null)}
          />
        </Suspense>
      ) : (
        levels[0] && <PlayRoom key={moves} level={levels[0]} shared={content} {...{ moves, address }} />
      )}
      <Suspense>{moves === null && <Visit content={content} address={address} />}</Suspense>
    </>
  );
}
