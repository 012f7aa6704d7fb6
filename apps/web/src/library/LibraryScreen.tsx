import { Archive, ArchiveRestore, ClipboardList, FolderOpen, Layers, Plus } from 'lucide-react';
import { useState } from 'react';
import { go, href } from '@critical-mass/ui/route.ts';
import { Scroller } from '../app/Scroller.tsx';
import { TopBar } from '../app/TopBar.tsx';
import { KeptTexts } from '../mend/KeptTexts.tsx';
import { openFile } from '../open/open-input.ts';
import { showOpenDialog } from '../open/opening.ts';
import { pickFile } from '@critical-mass/ui/pick-file.ts';
import { downloadJson } from '@critical-mass/ui/download.ts';
import { newId } from '@critical-mass/storage/shelf.ts';
import { useShelf } from '@critical-mass/storage/useShelf.ts';
import { Button, LinkButton } from '@critical-mass/ui/Button.tsx';
import { results } from '../results/records.ts';
import { byRoom, playersIn } from '../results/tally.ts';
import { useWords } from '../words/workshop.ts';
import { downloadBackup } from './backup.ts';
import { BackupStatus } from './BackupAdvice.tsx';
import { Bin } from './Bin.tsx';
import './library.css';
import { packs, rooms, texts } from './records.ts';
import { RoomCard } from './RoomCard.tsx';
import { findRooms } from './search.ts';
import { SearchBox } from './SearchBox.tsx';

const PAGE = 40;

export default function LibraryScreen() {
  const { library, backup, open, app, common, results: resultWords } = useWords();
  const filed = byRoom(useShelf(results)?.records ?? [], () => true);
  const roomList = useShelf(rooms);
  const packList = useShelf(packs);
  const textList = useShelf(texts);
  const [query, setQuery] = useState('');
  const [shown, setShown] = useState(PAGE);
  if (!roomList || !packList || !textList) return null;
  const lists = [roomList, packList, textList];
  const records = { rooms: roomList.records, packs: packList.records, texts: textList.records };
  const found = findRooms(roomList.records, query);
  const livePacks = packList.records
    .filter((pack) => pack.deletedAt === null)
    .sort((a, b) => b.updatedAt - a.updatedAt);
  const unreadable = lists.flatMap((list) => list.unreadable);
  const newPack = () => go(href('pack', { id: newId(), new: '1' }));
  const liveIds = new Set(findRooms(roomList.records, '').map(({ id }) => id));
  return (
    <div className="screen">
      <TopBar title={library.title}>
        {filed.size > 0 && (
          <LinkButton icon={ClipboardList} show="shrinks" href={href('results')} label={resultWords.title} />
        )}
        <Button icon={FolderOpen} show="shrinks" label={open.title} onClick={() => showOpenDialog()} />
        <LinkButton icon={Plus} tone="primary" href={href('edit')} label={library.newRoom} />
      </TopBar>
      <Scroller>
        <div className="page">
          <div className="card cluster">
            <div className="where stack">
              {lists.every((list) => list.isStored) ? (
                <BackupStatus {...records} />
              ) : (
                <p className="bad">
                  {library.notStoring} {common.storage.backupLacks}
                </p>
              )}
            </div>
            <Button icon={Archive} label={common.storage.backUp} onClick={() => void downloadBackup()} />
            <Button
              icon={ArchiveRestore}
              label={backup.restore}
              onClick={() => pickFile((file) => void openFile(file))}
            />
          </div>
          {unreadable.length > 0 && (
            <div className="notice cluster">
              <p className="where">{library.unreadable(unreadable.length)}</p>
              <Button
                label={library.download}
                onClick={() => downloadJson('unreadable', JSON.stringify(unreadable, null, 2))}
              />
            </div>
          )}
          <KeptTexts />
          <section className="stack">
            <h2>{library.packs}</h2>
            <div className="cluster">
              {livePacks.map((pack) => (
                <LinkButton
                  key={pack.id}
                  icon={Layers}
                  href={href('pack', { id: pack.id })}
                  label={`${pack.title || app.untitledPack} · ${library.roomCount(pack.rooms.filter((id) => liveIds.has(id)).length)}`}
                />
              ))}
              <Button icon={Plus} label={library.newPack} data-once onClick={newPack} />
            </div>
          </section>
          <section className="stack">
            <div className="cluster">
              <h2 className="grow">{library.roomCount(found.length)}</h2>
              <SearchBox query={query} onChange={setQuery} />
            </div>
            {found.length === 0 && <p>{query ? library.noMatch : library.empty}</p>}
            <ul className="plain-list room-grid">
              {found.slice(0, shown).map((record) => (
                <RoomCard key={record.id} record={record} players={playersIn(filed.get(record.id) ?? [])} />
              ))}
            </ul>
            {found.length > shown && (
              <Button label={library.showMore} onClick={() => setShown(shown + PAGE * 2)} />
            )}
          </section>
          <Bin {...records} />
        </div>
      </Scroller>
    </div>
  );
}
