import type { Envelope, Shelf } from '../storage/shelf.ts';
import { setDeleted } from '../storage/writer.ts';
import { toast } from '../ui/toast.ts';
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
