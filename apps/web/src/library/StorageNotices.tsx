import { toast } from '@critical-mass/ui/toast.ts';
import { UnsavedNotice } from '@critical-mass/ui/UnsavedNotice.tsx';
import { currentWords } from '../words/words.ts';

function backUp(): void {
  import('./backup.ts')
    .then(({ downloadBackup }) => downloadBackup())
    .catch(() => toast(currentWords().app.crashedWhy));
}

/** What the app has to say about storage, under whichever screen is showing. */
export function StorageNotices() {
  return <UnsavedNotice onBackUp={backUp} />;
}
