import { CrashGuard } from '@critical-mass/ui/CrashGuard.tsx';
import { useRoute } from '@critical-mass/ui/route.ts';
import { toast } from '@critical-mass/ui/toast.ts';
import { UnsavedNotice } from '@critical-mass/ui/UnsavedNotice.tsx';
import { lazy, Suspense } from 'react';
import { currentWords } from '../words/words.ts';

const BackupAdvice = lazy(() => import('./BackupAdvice.tsx'));

function backUp(): void {
  import('./backup.ts')
    .then(({ downloadBackup }) => downloadBackup())
    .catch(() => toast(currentWords().app.crashedWhy));
}

/** What the app has to say about storage, under whichever screen is showing. */
export default function StorageNotices() {
  const { screen } = useRoute();
  return (
    <>
      <UnsavedNotice onBackUp={backUp} />
      <CrashGuard address={screen} fallback={null}>
        <Suspense>{(screen === '' || screen === 'fame') && <BackupAdvice />}</Suspense>
      </CrashGuard>
    </>
  );
}
