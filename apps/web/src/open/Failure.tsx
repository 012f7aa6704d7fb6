import { allErrors, type Loaded } from '@critical-mass/level';
import { Wrench } from 'lucide-react';
import { go } from '@critical-mass/ui/route.ts';
import { Button } from '@critical-mass/ui/Button.tsx';
import { useWords } from '../words/words.ts';
import { hideOpenDialog } from './opening.ts';
import { ProblemList } from './ProblemList.tsx';

/** Says why an input did not open, and offers whatever could be read of it for mending. */
export function Failure({ loaded }: { loaded: Loaded }) {
  const { open } = useWords();
  const levels = loaded.reports.flatMap((report) => report.draft ?? []);
  async function mend() {
    const { importRooms } = await import('../library/import-rooms.ts');
    go(await importRooms({ pack: loaded.pack, levels }));
    hideOpenDialog();
  }
  return (
    <>
      <ProblemList problems={allErrors(loaded)} />
      {levels.length > 0 && (
        <Button icon={Wrench} tone="primary" label={open.mend} onClick={() => void mend()} />
      )}
    </>
  );
}
