import type { Envelope, Shelf } from '@critical-mass/storage/shelf.ts';
import { setDeleted } from '@critical-mass/storage/writer.ts';
import { toast } from '@critical-mass/ui/toast.ts';
import { currentWords } from '../words/workshop.ts';

export async function removeWithUndo<T extends Envelope>(
  shelf: Shelf<T>,
  id: string,
  title: string,
): Promise<void> {
  const { library, app } = currentWords();
  await setDeleted(shelf, id, true);
  toast(library.deleted(title), {
    action: { label: app.undo, run: () => void setDeleted(shelf, id, false) },
  });
}
