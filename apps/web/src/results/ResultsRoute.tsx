import { loadResults } from '@critical-mass/level';
import { Thumbnail } from '@critical-mass/player/art/Thumbnail.tsx';
import { useShelf } from '@critical-mass/storage/useShelf.ts';
import { Button, LinkButton } from '@critical-mass/ui/Button.tsx';
import { href, redirect, type Route } from '@critical-mass/ui/route.ts';
import { FolderOpen, LibraryBig } from 'lucide-react';
import { useEffect, useMemo, useRef, useState } from 'react';
import { Scroller } from '../app/Scroller.tsx';
import { Notice } from '../app/Notice.tsx';
import { TopBar } from '../app/TopBar.tsx';
import { draftOf, rooms, type RoomRecord } from '../library/records.ts';
import { showOpenDialog } from '../open/opening.ts';
import { ProblemList } from '../open/ProblemList.tsx';
import { useWords } from '../words/workshop.ts';
import { addressOfResults, openResults } from './open-results.ts';
import { playedLevel, results, type ResultRecord } from './records.ts';
import './results.css';
import { RoomResults } from './RoomResults.tsx';
import { byRoom, hasFinished, playersIn } from './tally.ts';
import { WatchAttempt } from './WatchAttempt.tsx';

/** Files the results that a link carries, and moves on to them. */
function FromLink({ hash }: { hash: string }) {
  const { results: words } = useWords();
  const [{ results: sent, errors }] = useState(() => loadResults(hash));
  const isStarted = useRef(false);
  useEffect(() => {
    if (isStarted.current || !sent) return;
    isStarted.current = true;
    void openResults(sent).then(redirect);
  }, [sent]);
  return (
    !sent && (
      <Notice title={words.failed}>
        <ProblemList problems={errors} />
      </Notice>
    )
  );
}

function Overview({
  groups,
  own,
}: {
  groups: ReadonlyMap<string, ResultRecord[]>;
  own: ReadonlyMap<string, RoomRecord>;
}) {
  const { results: words, library, app, open } = useWords();
  return (
    <div className="screen">
      <TopBar title={words.title}>
        <Button icon={FolderOpen} show="shrinks" label={open.title} onClick={() => showOpenDialog()} />
        <LinkButton icon={LibraryBig} show="shrinks" href={href('rooms')} label={library.title} />
      </TopBar>
      <Scroller>
        <div className="page">
          {groups.size === 0 && <p className="card">{words.none}</p>}
          <h2 className="spoken">{library.roomCount(groups.size)}</h2>
          <ul className="plain-list room-grid">
            {[...groups].map(([key, records]) => {
              const [room, latest] = [own.get(key), records[0]];
              const picture = room ? draftOf(room) : latest && playedLevel(latest);
              return (
                <li key={key} className="card room-card">
                  <a href={href('results', { room: key })}>
                    {picture && <Thumbnail picture={picture} size={176} />}
                    <h3>{picture?.title || app.untitled}</h3>
                    <p className="soft">
                      {words.finishedCount(playersIn(records.filter(hasFinished)), playersIn(records))}
                    </p>
                  </a>
                </li>
              );
            })}
          </ul>
        </div>
      </Scroller>
    </div>
  );
}

function Filed({ params }: Route) {
  const [filed, library] = [useShelf(results), useShelf(rooms)];
  const own = useMemo(
    () =>
      new Map(library?.records.filter(({ deletedAt }) => deletedAt === null).map((room) => [room.id, room])),
    [library],
  );
  const groups = useMemo(() => byRoom(filed?.records ?? [], (id) => own.has(id)), [filed, own]);
  if (!filed || !library) return null;
  const watched = filed.records.find(({ id }) => id === params.get('watch'));
  const attempt = watched?.attempts.find(({ at }) => String(at) === params.get('at'));
  const level = watched && playedLevel(watched);
  if (level && attempt) {
    const leave = () =>
      redirect(
        addressOfResults({
          ...watched,
          roomId: watched.roomId && own.has(watched.roomId) ? watched.roomId : null,
        }),
      );
    return (
      <WatchAttempt
        key={`${watched.id} ${attempt.at}`}
        {...{ level, attempt }}
        name={watched.name}
        onLeave={leave}
      />
    );
  }
  const key = params.get('room') ?? '';
  const records = groups.get(key);
  return records ? (
    <RoomResults key={key} records={records} own={own.get(key)} library={[...own.values()]} />
  ) : (
    <Overview groups={groups} own={own} />
  );
}

export default function ResultsRoute({ route }: { route: Route }) {
  return /[?&]z=|%3Fz/i.test(route.hash) ? (
    <FromLink key={route.hash} hash={route.hash} />
  ) : (
    <Filed {...route} />
  );
}
