import { useIsBackedUp } from '@critical-mass/storage/backed-up.ts';
import { checkPersistence, isPersistent } from '@critical-mass/storage/persistence.ts';
import type { Envelope } from '@critical-mass/storage/shelf.ts';
import { useShelf } from '@critical-mass/storage/useShelf.ts';
import { useIsAdviceDue } from '@critical-mass/ui/backup-advice.ts';
import { BackupBar, WhenAdviceIsDue } from '@critical-mass/ui/BackupBar.tsx';
import { Button } from '@critical-mass/ui/Button.tsx';
import { useCommonWords } from '@critical-mass/ui/language.ts';
import { toast } from '@critical-mass/ui/toast.ts';
import { Archive } from 'lucide-react';
import { useEffect } from 'react';
import { useStore } from 'zustand';
import { useWords } from '../words/workshop.ts';
import { downloadBackup } from './backup.ts';
import { describeWork } from './describe-work.ts';
import { packs, rooms, texts, type Library } from './records.ts';
import { entriesOf, hasAny, WORK, type Work, type WorkCount } from './work.ts';

function useWorkAtRisk(library: Library): WorkCount | null {
  const isBackedUp = useIsBackedUp();
  function count<T extends Envelope>(work: Work<T>, records: readonly T[] = []): number {
    return entriesOf(work, records).size - entriesOf(work, records.filter(isBackedUp)).size;
  }
  const counts = {
    rooms: count(WORK.rooms, library.rooms),
    packs: count(WORK.packs, library.packs),
    texts: count(WORK.texts, library.texts),
    results: count(WORK.results, useShelf(WORK.results.shelf)?.records),
    runs: count(WORK.runs, useShelf(WORK.runs.shelf)?.records),
    scores: count(WORK.scores, useShelf(WORK.scores.shelf)?.records),
  };
  return hasAny(counts) ? counts : null;
}

/** The lines in My rooms that say how safe the work is. */
export function BackupStatus(props: Library) {
  const { library, backup, common } = useWords();
  const atRisk = useWorkAtRisk(props);
  useEffect(checkPersistence, []);
  const isRefused = useStore(isPersistent) === false;
  return (
    <>
      <p className="soft">
        {library.whereRoomsLive} {common.storage.backupLacks} {isRefused && common.storage.notPromised}
      </p>
      {atRisk && <p className="not-backed-up">{backup.atRisk(describeWork(atRisk, backup))}</p>}
    </>
  );
}

/** A quiet button for the screens where work is edited, which a bar would interrupt. */
export function BackupHint() {
  const { library, common } = useWords();
  const { notPromised, backupLacks, backUp } = common.storage;
  const explain = () =>
    toast(`${notPromised} ${backupLacks}`, {
      stays: true,
      action: { label: backUp, run: () => void downloadBackup() },
    });
  return (
    useIsAdviceDue() && (
      <Button icon={Archive} tone="quiet" show="shrinks" label={library.keepSafe} onClick={explain} />
    )
  );
}

function Bar() {
  const { storage } = useCommonWords();
  const atRisk = useWorkAtRisk({
    rooms: useShelf(rooms)?.records ?? [],
    packs: useShelf(packs)?.records ?? [],
    texts: useShelf(texts)?.records ?? [],
  });
  return (
    atRisk && <BackupBar action={<Button label={storage.backUp} onClick={() => void downloadBackup()} />} />
  );
}

export default function BackupAdvice() {
  return (
    <WhenAdviceIsDue>
      <Bar />
    </WhenAdviceIsDue>
  );
}
