import { commandsIn, newDraft, type Content } from '@critical-mass/level';
import { useEffect, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { Notice } from '../app/Notice.tsx';
import { goBack, href, redirect, type Route } from '@critical-mass/ui/route.ts';
import { importRooms } from '../library/import-rooms.ts';
import { LinkGate } from '../open/LinkGate.tsx';
import { newId } from '@critical-mass/storage/shelf.ts';
import { LinkButton } from '@critical-mass/ui/Button.tsx';
import { useWords } from '../words/workshop.ts';
import { EditorScreen } from './EditorScreen.tsx';
import { OpenRoom, openRoom } from './open-rooms.ts';
import { levelToTest, testedCell } from './test-run.ts';
import { TestScreen } from './TestScreen.tsx';

const carriesRoom = ({ hash }: Route) => /(?:[?&]|%3F|%26)(?:z|json|url)(?:=|%3D)/i.test(hash);

/** A link's rooms are copied into the library, so that they replace nobody's work. */
function CopyIn({ content }: { content: Content }) {
  const isStarted = useRef(false);
  useEffect(() => {
    if (isStarted.current) return;
    isStarted.current = true;
    void importRooms(content).then(redirect);
  }, [content]);
  return null;
}

function RoomOnScreen({ room, params }: { room: OpenRoom; params: URLSearchParams }) {
  const { editing } = room;
  useEffect(() => room.follow(), [room]);
  const followed = useStore(editing.state, (state) => state.followed);
  const [test, played, watched] = [params.get('test'), params.get('played'), params.get('watched')];
  const level = test !== null && levelToTest(room.study.shareable(), testedCell(test));
  if (!level) return <EditorScreen room={room} />;
  return (
    <TestScreen
      // An escape from the room as it was must not become the solution of the room as it is.
      key={`${test} ${played} ${watched} ${followed}`}
      room={room}
      level={level}
      isRealStart={!testedCell(test)}
      played={commandsIn(played ?? '')}
      watched={watched !== null || test === 'watch' ? commandsIn(watched ?? level.solution) : undefined}
      skips={params.get('skips')}
      onLeave={() => goBack(href('edit', { room: editing.id }))}
    />
  );
}

function StoredRoom({ route }: { route: Route }) {
  const { library } = useWords();
  const id = route.params.get('room');
  const isNew = route.params.has('new');
  const [found, setFound] = useState<{ id: string; room: OpenRoom | null }>();
  useEffect(() => {
    let isCurrent = true;
    // A new room is not stored until it is changed, so that looking at the editor leaves no clutter.
    if (id === null) redirect(href('edit', { room: newId(), new: '1' }));
    else {
      void openRoom(id).then((room) => {
        if (isCurrent) setFound({ id, room: room ?? (isNew ? new OpenRoom(id, newDraft()) : null) });
      });
    }
    return () => {
      isCurrent = false;
    };
  }, [id, isNew]);

  if (!found || (found.id !== id && found.room?.editing.id !== id)) return null;
  const { room } = found;
  if (!room) {
    return (
      <Notice title={library.notHere}>
        <p>{library.notHereWhy}</p>
        <LinkButton href={href('rooms')} label={library.title} />
      </Notice>
    );
  }
  return <RoomOnScreen key={room.key} room={room} params={route.params} />;
}

export default function EditorRoute({ route }: { route: Route }) {
  if (!carriesRoom(route)) return <StoredRoom route={route} />;
  return (
    <LinkGate key={route.hash} hash={route.hash}>
      {(content) => <CopyIn content={content} />}
    </LinkGate>
  );
}
