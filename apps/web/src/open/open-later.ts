import { toast } from '@critical-mass/ui/toast.ts';
import { currentWords } from '../words/words.ts';
import type { Input } from './opening.ts';

/** Opening brings in the library, which playing a link can do without. */
export function openLater(input: Input): void {
  import('./open-input.ts')
    .then(({ openInput }) => openInput(input))
    .catch(() => toast(currentWords().app.crashedWhy));
}
