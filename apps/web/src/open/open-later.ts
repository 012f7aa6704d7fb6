import { toast } from '@critical-mass/ui/toast.ts';
import { currentWords } from '../words/words.ts';

/** Opening brings in the library, which playing a link can do without. */
export function openLater(input: File | string): void {
  import('./open-input.ts')
    .then(({ openInput }) => openInput(input))
    .catch(() => toast(currentWords().app.crashedWhy));
}
