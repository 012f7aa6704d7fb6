import { scores } from '@critical-mass/fame/scores.ts';
import { useNotBackedUp } from '@critical-mass/storage/backed-up.ts';
import { checkPersistence, isPersistent } from '@critical-mass/storage/persistence.ts';
import { useShelf } from '@critical-mass/storage/useShelf.ts';
import { useIsAdviceDue } from '@critical-mass/ui/backup-advice.ts';
import { BackupBar, WhenAdviceIsDue } from '@critical-mass/ui/BackupBar.tsx';
import { Button } from '@critical-mass/ui/Button.tsx';
import { useCommonWords } from '@critical-mass/ui/language.ts';
import { toast } from '@critical-mass/ui/toast.ts';
import { Archive } from 'lucide-react';
import { useEffect } from 'react';
import { useStore } from 'zustand';
import { runs } from '../scores/runs.ts';
import { useWords } from '../words/workshop.ts';
import { downloadBackup } from './backup.ts';
import { packs, rooms, type PackRecord, type RoomRecord } from './records.ts';

interface Library {
  rooms: readonly RoomRecord[];
  packs: readonly PackRecord[];
}

function useWorkAtRisk(library: Library) {
  const count = useNotBackedUp();
  const allScores = [...(useShelf(runs)?.records ?? []), ...(useShelf(scores)?.records ?? [])];
  const counts = { rooms: count(library.rooms), packs: count(library.packs), scores: count(allScores) };
  return counts.rooms + counts.packs + counts.scores > 0 ? counts : null;
}

/** The lines in My rooms that say how safe the work is. */
export function BackupStatus(props: Library) {
  const { library, common } = useWords();
  const atRisk = useWorkAtRisk(props);
  useEffect(checkPersistence, []);
  const isRefused = useStore(isPersistent) === false;
  return (
    <>
      <p className="soft">
        {library.whereRoomsLive} {isRefused && common.storage.notPromised}
      </p>
      {atRisk && <p className="not-backed-up">{library.notBackedUp(atRisk)}</p>}
    </>
  );
}

/** A quiet button for the screens where work is edited, which a bar would interrupt. */
export function BackupHint() {
  const { library, common } = useWords();
  const { notPromised, backUp } = common.storage;
  const explain = () =>
    toast(notPromised, { stays: true, action: { label: backUp, run: () => void downloadBackup() } });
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
