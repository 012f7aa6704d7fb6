import { LIMITS, makeLink } from '@critical-mass/level';
import { LibraryBig, Play, Plus, Share2, Trash2 } from 'lucide-react';
import { useRef, useState } from 'react';
import { Notice } from '../app/Notice.tsx';
import { go, href, redirect, type Route } from '@critical-mass/ui/route.ts';
import { TopBar } from '../app/TopBar.tsx';
import ShareDialog from '../share/ShareDialog.tsx';
import { useShelf } from '@critical-mass/storage/useShelf.ts';
import { stamped, Writer } from '@critical-mass/storage/writer.ts';
import { Button, LinkButton } from '@critical-mass/ui/Button.tsx';
import { Field } from '@critical-mass/ui/Field.tsx';
import { focusNeighbourOf } from '@critical-mass/ui/focus.ts';
import { toast } from '@critical-mass/ui/toast.ts';
import { useWords } from '../words/workshop.ts';
import './library.css';
import { PackOrder } from './PackOrder.tsx';
import { draftOf, hasErrors, packs, rooms, type PackRecord, type RoomRecord } from './records.ts';
import { removeWithUndo } from './remove.ts';
import { findRooms } from './search.ts';

const OFFERED = 30;

function PackEditor({ record, library: all }: { record: PackRecord; library: readonly RoomRecord[] }) {
  const { library, forms, share, app, home } = useWords();
  const [writer] = useState(() => new Writer(packs, record.id, record));
  const [pack, setPack] = useState({ title: record.title, author: record.author, rooms: record.rooms });
  // An undo offered earlier must not bring back an earlier title with it.
  const latest = useRef(pack);
  const [query, setQuery] = useState('');
  const [isSharing, setSharing] = useState(false);

  function change(fields: Partial<typeof pack>) {
    const changed = (latest.current = { ...latest.current, ...fields });
    setPack(changed);
    void writer.save(changed).then((outcome) => {
      if (outcome === 'saved') return;
      if (outcome === 'copied') redirect(href('pack', { id: writer.id }));
      const action = { label: share.title, run: () => setSharing(true) };
      toast(outcome === 'copied' ? library.keptBoth : library.saveFailed, {
        stays: true,
        action: outcome === 'failed' ? action : undefined,
      });
    });
  }
  const byId = new Map(all.filter((room) => room.deletedAt === null).map((room) => [room.id, room]));
  const members = pack.rooms.flatMap((id) => byId.get(id) ?? []);
  // A deleted room keeps its place in the pack's record, in case it is brought back.
  const absent = pack.rooms.filter((id) => !byId.has(id));
  const memberIds = new Set(pack.rooms);
  const others = findRooms(all, query).filter(({ id }) => !memberIds.has(id));
  const content = () => ({ pack, levels: members.flatMap((member) => draftOf(member) ?? []) });
  const title = pack.title || app.untitledPack;
  return (
    <div className="screen">
      <TopBar title={title}>
        <LinkButton icon={LibraryBig} show="shrinks" href={href('rooms')} label={library.title} />
        <Button
          icon={Trash2}
          show="shrinks"
          label={library.delete}
          onClick={() => void removeWithUndo(packs, writer.id, title).then(() => redirect(href('rooms')))}
        />
        <Button
          icon={Share2}
          show="shrinks"
          label={share.title}
          disabled={members.length === 0}
          onClick={() => setSharing(true)}
        />
        <Button
          icon={Play}
          show="shrinks"
          tone="primary"
          label={home.play}
          disabled={members.length === 0}
          onClick={() => (members.some(hasErrors) ? toast(library.mendPack) : go(makeLink(content(), '')))}
        />
      </TopBar>
      <main className="scroller">
        <div className="page pack-page">
          <section className="stack">
            <div className="card stack">
              {(['title', 'author'] as const).map((key) => (
                <Field key={key} label={forms[key]}>
                  {(control) => (
                    <input
                      {...control}
                      value={pack[key]}
                      maxLength={LIMITS.title}
                      onChange={({ target }) => change({ [key]: target.value })}
                    />
                  )}
                </Field>
              ))}
            </div>
            <h2>{library.roomCount(members.length)}</h2>
            {members.length === 0 && <p>{library.emptyPack}</p>}
            <PackOrder members={members} onChange={(ids) => change({ rooms: [...ids, ...absent] })} />
          </section>
          <section className="card stack">
            <h2>{library.addRooms}</h2>
            <input
              type="search"
              aria-label={library.search}
              placeholder={library.search}
              value={query}
              onChange={({ target }) => setQuery(target.value)}
            />
            {others.length === 0 && <p className="soft">{library.noMatch}</p>}
            {others.slice(0, OFFERED).map(({ id, level }) => (
              <Button
                key={id}
                icon={Plus}
                className="add-room"
                label={level.title || app.untitled}
                disabled={members.length >= LIMITS.levels}
                onClick={({ currentTarget }) => {
                  focusNeighbourOf(currentTarget);
                  change({ rooms: [...pack.rooms, id] });
                }}
              />
            ))}
          </section>
        </div>
      </main>
      {isSharing && <ShareDialog content={content()} onClose={() => setSharing(false)} />}
    </div>
  );
}

export default function PackScreen({ route }: { route: Route }) {
  const { library } = useWords();
  const packList = useShelf(packs);
  const roomList = useShelf(rooms);
  if (!packList || !roomList) return null;
  const record = packList.records.find(({ id }) => id === route.params.get('id'));
  // A new pack is not stored until it is changed.
  const blank =
    route.params.has('new') &&
    stamped<PackRecord>({ title: '', author: '', rooms: [] }, { id: route.params.get('id') ?? '' });
  const shown = record ?? blank;
  if (shown) return <PackEditor key={shown.id} record={shown} library={roomList.records} />;
  return (
    <Notice title={library.notHere}>
      <p>{library.notHereWhy}</p>
      <LinkButton href={href('rooms')} label={library.title} />
    </Notice>
  );
}
