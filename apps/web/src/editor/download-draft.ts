import { makeJson, single } from '@critical-mass/level';
import { download, downloadJson, fileName } from '@critical-mass/ui/download.ts';
import type { Editor } from './model/editor.ts';

/** Downloads the room, and beside it any text of the text view that the room does not hold. */
export function downloadDraft({ draft, state: { unapplied } }: Editor): void {
  downloadJson(draft.title, makeJson(single(draft)));
  if (unapplied) download(fileName(draft.title, 'txt'), new Blob([unapplied.text], { type: 'text/plain' }));
}
