import { LIMITS } from '@critical-mass/level';
import { LibraryBig, Play, Share2, Trash2 } from 'lucide-react';
import { useEffect, useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { Scroller } from '../app/Scroller.tsx';
import { Notice } from '../app/Notice.tsx';
import { href, redirect, type Route } from '@critical-mass/ui/route.ts';
import { TopBar } from '../app/TopBar.tsx';
import ShareDialog from '../share/ShareDialog.tsx';
import { useShelf } from '@critical-mass/storage/useShelf.ts';
import { watch } from '@critical-mass/storage/watch.ts';
import { setDeleted } from '@critical-mass/storage/writer.ts';
import { Button, LinkButton } from '@critical-mass/ui/Button.tsx';
import { toast } from '@critical-mass/ui/toast.ts';
import { useWords } from '../words/workshop.ts';
import { AddRooms } from './AddRooms.tsx';
import { BackupHint } from './BackupAdvice.tsx';
import { withBestKnown } from './findings.ts';
import './library.css';
import { OpenPack } from './open-pack.ts';
import { PackField } from './PackField.tsx';
import { PackOrder } from './PackOrder.tsx';
import { playPack } from './play-pack.ts';
import { draftOf, hasErrors, packs, publicIdOf, rooms, type RoomRecord } from './records.ts';
import { removeWithUndo } from './remove.ts';

function PackEditor({ pack, all }: { pack: OpenPack; all: readonly RoomRecord[] }) {
  const { library, share, app, home } = useWords();
  const { editing } = pack;
  const ids = useStore(pack.store, (state) => state.rooms);
  const shownTitle = useStore(pack.settledTitle);
  const isDeleted = useStore(editing.state, (state) => state.isDeleted);
  const [isSharing, setSharing] = useState(false);
  useEffect(() => editing.follow(), [editing]);
  const members = useMemo(() => {
    const byId = new Map(all.filter((room) => room.deletedAt === null).map((room) => [room.id, room]));
    return ids.flatMap((id) => byId.get(id) ?? []);
  }, [all, ids]);
  function content() {
    const { title, author, introduction, ending, packId } = pack.store.getState();
    return {
      pack: { id: publicIdOf({ id: editing.id, packId }), title, author, introduction, ending },
      levels: members.flatMap((member) => draftOf(member) ?? []).map(withBestKnown),
    };
  }
  function remove() {
    void removeWithUndo(packs, editing.id, pack.store.getState().title || app.untitledPack);
    redirect(href('rooms'));
  }
  return (
    <div className="screen">
      <TopBar title={shownTitle || app.untitledPack}>
        <LinkButton icon={LibraryBig} show="shrinks" href={href('rooms')} label={library.title} />
        <Button icon={Trash2} show="shrinks" label={library.delete} onClick={remove} />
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
          disabled={members.length === 0 || members.length > LIMITS.levels}
          onClick={() => (members.some(hasErrors) ? toast(library.mendPack) : void playPack(content()))}
        />
      </TopBar>
      <Scroller>
        <div className="page pack-page">
          <section className="stack">
            {isDeleted && (
              <div className="notice cluster" role="status">
                <p className="where">{library.packIsDeleted}</p>
                <Button label={library.bringBack} onClick={() => void setDeleted(packs, editing.id, false)} />
              </div>
            )}
            <div className="card stack">
              <PackField pack={pack} name="title" />
              <PackField pack={pack} name="author" />
              <PackField pack={pack} name="introduction" />
              <PackField pack={pack} name="ending" />
            </div>
            <div className="cluster pack-count">
              <h2 className="grow">{library.roomCount(members.length)}</h2>
              <BackupHint />
            </div>
            {members.length > LIMITS.levels && (
              <p className="notice">{library.overfullPack(LIMITS.levels)}</p>
            )}
            {members.length === 0 && <p>{library.emptyPack}</p>}
            <PackOrder pack={pack} members={members} />
          </section>
          <AddRooms pack={pack} members={members} all={all} />
        </div>
      </Scroller>
      {isSharing && <ShareDialog content={content()} onClose={() => setSharing(false)} />}
    </div>
  );
}

export default function PackScreen({ route }: { route: Route }) {
  const { library } = useWords();
  const roomList = useShelf(rooms);
  const [pack, setPack] = useState<OpenPack | null>();
  useEffect(() => {
    const id = route.params.get('id') ?? '';
    // A pack that is not here yet may come with a restore.
    const stop = watch(packs, async () => {
      const record = await packs.get(id);
      const isFound = record !== undefined || route.params.has('new');
      if (isFound) stop();
      setPack(isFound ? new OpenPack(id, record) : null);
    });
    return stop;
  }, [route]);
  if (pack === undefined || !roomList) return null;
  if (pack) return <PackEditor pack={pack} all={roomList.records} />;
  return (
    <Notice title={library.notHere}>
      <p>{library.notHereWhy}</p>
      <LinkButton href={href('rooms')} label={library.title} />
    </Notice>
  );
}
