import { allWarnings, decode, LIMITS, load, makeLink, type Loaded } from '@critical-mass/level';
import { go, href, useRoute } from '@critical-mass/ui/route.ts';
import { BACKUP_BYTES, looksLikeBackup, restoreBackup } from '../library/backup.ts';
import { importRooms } from '../library/import-rooms.ts';
import { toast } from '@critical-mass/ui/toast.ts';
import { currentWords } from '../words/workshop.ts';
import { hideOpenDialog, showOpenDialog } from './opening.ts';
import { bytesOf } from '@critical-mass/ui/pick-file.ts';

export async function openFile(file: File): Promise<void> {
  const { open, library } = currentWords();
  try {
    const start = await bytesOf(file, LIMITS.inputBytes);
    if (!looksLikeBackup(decode(start).text)) await openLoaded(load(start));
    else if (file.size > BACKUP_BYTES) toast(library.backupFaults.large, { stays: true });
    else await restore(decode(await bytesOf(file, BACKUP_BYTES)).text);
  } catch {
    toast(open.unreadableFile(file.name), { stays: true });
  }
}

export async function openInput(input: File | string): Promise<void> {
  if (typeof input !== 'string') await openFile(input);
  else if (looksLikeBackup(input)) await restore(input);
  else await openLoaded(load(input));
}

async function restore(text: string): Promise<void> {
  const { library, game } = currentWords();
  const result = await restoreBackup(text);
  hideOpenDialog();
  if ('fault' in result) {
    const { fault, problem } = result;
    const cause = problem ? ` ${game.problem(problem)} (${game.place(problem.place)})` : '';
    toast(library.backupFaults[fault] + cause, { stays: true });
    return;
  }
  toast(library.restored(result), { stays: true });
  if (useRoute.getState().screen !== 'rooms') go(href('rooms'));
}

/** A link does what it says. A file is added to the library where rooms are edited, and played elsewhere. */
async function openLoaded(loaded: Loaded): Promise<void> {
  const { content, link, errors } = loaded;
  if (errors[0]?.code === 'link-remote' && link) {
    hideOpenDialog();
    go(href(link.mode, { url: link.data, ...(link.moves && { moves: link.moves }) }));
    return;
  }
  if (!content) {
    showOpenDialog(loaded);
    return;
  }
  hideOpenDialog();
  const isEditing = link ? link.mode === 'edit' : /^(edit|rooms|pack)$/.test(useRoute.getState().screen);
  go(isEditing ? await importRooms(content) : makeLink(content, '', { moves: link?.moves ?? '' }));
  const { game, open } = currentWords();
  const warnings = allWarnings(loaded).slice(0, 3);
  if (warnings.length > 0) toast(warnings.map(game.problem).join(' '), { stays: true });
  else if (isEditing) toast(open.addedAsNew);
}
