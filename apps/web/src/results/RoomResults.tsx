import { contentKey, parOf, type Level } from '@critical-mass/level';
import { amend } from '@critical-mass/storage/writer.ts';
import { LinkButton } from '@critical-mass/ui/Button.tsx';
import { href, redirect } from '@critical-mass/ui/route.ts';
import { Select } from '@critical-mass/ui/Select.tsx';
import { ClipboardList, Pencil } from 'lucide-react';
import { useMemo, useState } from 'react';
import { Scroller } from '../app/Scroller.tsx';
import { TopBar } from '../app/TopBar.tsx';
import { withBestKnown } from '../library/findings.ts';
import { levelOf, type RoomRecord } from '../library/records.ts';
import { useWords } from '../words/workshop.ts';
import { HeatMap } from './HeatMap.tsx';
import { PlayerCard } from './PlayerCard.tsx';
import { playedLevel, results, type ResultRecord } from './records.ts';
import { judge } from './tally.ts';

interface Props {
  /** The latest first. */
  records: readonly ResultRecord[];
  own: RoomRecord | undefined;
  library: readonly RoomRecord[];
}

/** For results that were filed under the wrong room, or none. */
function Refile({ records, own, library }: Props) {
  const { results: words, app } = useWords();
  async function move(roomId: string) {
    await Promise.all(records.map(({ id }) => amend(results, id, () => ({ roomId: roomId || null }))));
    redirect(href('results', { room: roomId || (records[0]?.room ?? '') }));
  }
  const options = library.map(
    ({ id, level, updatedAt }) =>
      [id, `${level.title || app.untitled} · ${app.dateTime(updatedAt)}`] as const,
  );
  return (
    <Select
      label={words.filedUnder}
      options={[['', words.noRoom], ...options]}
      value={own?.id ?? ''}
      onChange={(id) => void move(id)}
    />
  );
}

function Version({ records, present }: { records: readonly ResultRecord[]; present: Level | null }) {
  const { results: words } = useWords();
  const { level, players } = useMemo(() => {
    // The room as she has it now may have an idea or a par that its players' copy had not.
    const level = present ?? (records[0] ? playedLevel(records[0]) : null);
    const parFor = (record: ResultRecord) => (present && parOf(present)) ?? record.par;
    const players = records.map((record) => ({
      record,
      attempts: level ? record.attempts.map((attempt) => judge(level, parFor(record), attempt)) : [],
    }));
    return { level, players };
  }, [records, present]);
  if (!level) return <p className="notice">{words.unreadable}</p>;
  const finished = players.filter(({ attempts }) =>
    attempts.some(({ followed }) => followed.ending === 'escaped'),
  );
  return (
    <div className="results-columns">
      <HeatMap level={level} attempts={players.flatMap(({ attempts }) => attempts)} />
      <section className="stack">
        <h2>{words.finishedCount(finished.length, players.length)}</h2>
        <ul className="plain-list stack">
          {players.map(({ record, attempts }) => (
            <PlayerCard key={record.id} {...{ record, level, attempts }} />
          ))}
        </ul>
      </section>
    </div>
  );
}

export function RoomResults({ records, own, library }: Props) {
  const { results: words, app } = useWords();
  const present = useMemo(() => {
    const level = own && levelOf(own);
    return level ? withBestKnown(level) : null;
  }, [own]);
  const presentKey = present && contentKey(present);
  const versions = useMemo(() => [...new Set(records.map(({ room }) => room))], [records]);
  const [chosen, choose] = useState('');
  const shown = useMemo(() => {
    const key = versions.includes(chosen) ? chosen : versions[0];
    return records.filter(({ room }) => room === key);
  }, [records, versions, chosen]);
  const version = shown[0]?.room;
  const nameOf = (key: string) => {
    const firstPlayed = Math.min(
      ...records.filter(({ room }) => room === key).map(({ attempts, sentAt }) => attempts[0]?.at ?? sentAt),
    );
    return key === presentKey ? words.presentVersion : words.otherVersion(app.dateTime(firstPlayed));
  };
  return (
    <div className="screen">
      <TopBar title={(own ?? records[0])?.level.title || app.untitled} caption={words.title}>
        <LinkButton icon={ClipboardList} show="shrinks" href={href('results')} label={words.all} />
        {own && (
          <LinkButton icon={Pencil} show="shrinks" href={href('edit', { room: own.id })} label={words.edit} />
        )}
      </TopBar>
      <Scroller>
        <div className="page">
          {!own && <p className="notice">{words.notYours}</p>}
          {own && versions.length === 1 && <p className="soft">{words.played(nameOf(version ?? ''))}</p>}
          {versions.length > 1 && (
            <Select
              label={words.version}
              options={versions.map((key) => [key, nameOf(key)] as const)}
              value={version ?? ''}
              onChange={choose}
            />
          )}
          <Version records={shown} present={version === presentKey ? present : null} />
          <Refile records={shown} own={own} library={library} />
        </div>
      </Scroller>
    </div>
  );
}
