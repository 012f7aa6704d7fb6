import type { Envelope, Outcome, Shelf } from '@critical-mass/storage/shelf.ts';
import { setDeleted } from '@critical-mass/storage/writer.ts';
import { toast } from '@critical-mass/ui/toast.ts';
import { currentWords } from '../words/workshop.ts';

/** Says what was done, unless storage refused it, and offers to reverse that act alone. */
export function offerUndo(done: string, outcome: Outcome, undo: () => Promise<Outcome | 'gone'>): void {
  const { library, app } = currentWords();
  async function run() {
    if ((await undo()) === 'gone') toast(library.cannotUndo);
  }
  toast(outcome === 'failed' ? library.changeNotSaved : done, {
    action: { label: app.undo, run: () => void run() },
  });
}

export async function removeWithUndo<T extends Envelope>(
  shelf: Shelf<T>,
  id: string,
  title: string,
): Promise<void> {
  const outcome = await setDeleted(shelf, id, true);
  if (outcome !== 'gone')
    offerUndo(currentWords().library.deleted(title), outcome, () => setDeleted(shelf, id, false));
}
