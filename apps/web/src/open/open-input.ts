import {
  allWarnings,
  decode,
  LIMITS,
  load,
  loadResults,
  looksLikeResults,
  separateLinks,
  type Content,
  type Link,
} from '@critical-mass/level';
import { firstFitting } from '@critical-mass/text/encodings.ts';
import { go, href, useRoute } from '@critical-mass/ui/route.ts';
import { BACKUP_BYTES, looksLikeBackup, restoreBackup } from '../library/backup.ts';
import { describeRestore } from '../library/describe-work.ts';
import { importRooms } from '../library/import-rooms.ts';
import { packs, rooms } from '../library/records.ts';
import { openResults } from '../results/open-results.ts';
import { toast, useToast } from '@critical-mass/ui/toast.ts';
import { currentFileWords } from '../words/files.ts';
import { currentWords } from '../words/workshop.ts';
import { keepOpened } from './opened-files.ts';
import { askEncoding, hideOpenDialog, showOpenDialog, type Input } from './opening.ts';
import { bytesOf } from '@critical-mass/ui/pick-file.ts';

/** Firefox takes about this many characters in an address, and Chrome twice as many. */
const LONGEST_ADDRESS = 1_000_000;

/** What the address bar shows while an opened file is played. A person may well copy it and paste it back. */
const OPENED_ADDRESS = /#\/play\?opened=\w+(?:&(?:moves|room)=[\w%+]+)*/;

export async function openFile(file: File): Promise<void> {
  const { library, backup } = currentWords();
  try {
    const start = await bytesOf(file, LIMITS.inputBytes);
    if (file.size <= LIMITS.inputBytes) await openBytes(start, file.name);
    else if (!startsAsBackup(start)) showOpenDialog(load(start));
    else if (file.size > BACKUP_BYTES) toast(backup.faults.large, { stays: true });
    else await openBytes(await bytesOf(file, BACKUP_BYTES), file.name);
  } catch {
    toast(library.unreadableFile(file.name), { stays: true });
  }
}

/** The encoding is not known yet, but a backup's key is ASCII, which UTF-16 only pads with zeros. */
const startsAsBackup = (start: Uint8Array) => looksLikeBackup(decode(start).text.replaceAll('\0', ''));

async function openBytes(bytes: Uint8Array, name: string): Promise<void> {
  const { text, error } = decode(bytes);
  if (!error) await openInput(text);
  else if (firstFitting(bytes)) askEncoding({ name, bytes, onChoose: (chosen) => void openInput(chosen) });
  else if (looksLikeBackup(text)) refuseBackup({ fault: 'damaged', problem: error });
  else showOpenDialog(load(bytes));
}

export function openInput(input: Input): Promise<void> {
  return openInTurn(typeof input === 'string' ? separateLinks(input) : [input].flat());
}

/** The screen shows one thing at a time, so the others wait behind a button. */
async function openInTurn([input, ...waiting]: readonly (File | string)[]): Promise<void> {
  const earlier = useToast.getState().current;
  if (input === undefined) return;
  if (typeof input !== 'string') await openFile(input);
  else if (looksLikeBackup(input)) await restore(input);
  else if (looksLikeResults(input)) await takeResults(input);
  else await openRooms(input);
  if (waiting.length === 0) return;
  const { current } = useToast.getState();
  const files = currentFileWords();
  const more = (typeof input === 'string' ? files.moreLinks : files.moreFiles)(waiting.length);
  toast(current && current !== earlier ? `${current.text} ${more}` : more, {
    stays: true,
    action: { label: files.openNext, run: () => void openInTurn(waiting) },
  });
}

type Refusal = Extract<Awaited<ReturnType<typeof restoreBackup>>, { fault: string }>;

function refuseBackup({ fault, problem }: Refusal): void {
  const { backup, game } = currentWords();
  const cause = problem ? ` ${game.problem(problem)} (${game.place(problem.place)})` : '';
  hideOpenDialog();
  toast(backup.faults[fault] + cause, { stays: true });
}

async function restore(text: string): Promise<void> {
  const result = await restoreBackup(text);
  if ('fault' in result) {
    refuseBackup(result);
    return;
  }
  hideOpenDialog();
  toast(describeRestore(result, currentWords().backup), { stays: true });
  if (useRoute.getState().screen !== 'rooms') go(href('rooms'));
}

async function takeResults(text: string): Promise<void> {
  const { results, errors } = loadResults(text);
  const { game, results: words } = currentWords();
  hideOpenDialog();
  if (results) go(await openResults(results));
  else
    tell([
      `${words.failed}.`,
      ...errors.slice(0, 3).map((error) => `${game.problem(error)} ${game.place(error.place)}`),
    ]);
}

/** A link does what it says. A file is added to the library where rooms are edited, and played elsewhere. */
async function openRooms(text: string): Promise<void> {
  const loaded = load(text);
  const { content, link, errors } = loaded;
  const isRemote = errors[0]?.code === 'link-remote' && link;
  const elsewhere = isRemote
    ? href(link.mode, { url: link.data, ...replayOf(link), ...roomIn(text) })
    : errors[0]?.code.match(/^(link-empty|not-a-room)$/) && OPENED_ADDRESS.exec(text)?.[0];
  if (elsewhere) {
    hideOpenDialog();
    go(elsewhere);
    return;
  }
  if (!content) {
    showOpenDialog(loaded);
    return;
  }
  hideOpenDialog();
  const isEditing = link ? link.mode === 'edit' : /^(edit|rooms|pack)$/.test(useRoute.getState().screen);
  // The player has its own notice for a replay's faults.
  const warnings = allWarnings(loaded)
    .filter(({ code }) => isEditing || !code.startsWith('replay-'))
    .slice(0, 3)
    .map(currentWords().game.problem);
  await (isEditing ? edit(content, warnings) : play({ text, content, link }, warnings));
}

function tell(notes: readonly string[]): void {
  if (notes.length > 0) toast(notes.join(' '), { stays: true });
}

async function edit(content: Content, warnings: readonly string[]): Promise<void> {
  go(await importRooms(content));
  tell(warnings);
  if (warnings.length === 0 && !rooms.isUnsaved() && !packs.isUnsaved())
    toast(currentWords().library.addedAsNew);
}

async function play(
  { text, content, link }: { text: string; content: Content; link: Link | null },
  warnings: readonly string[],
): Promise<void> {
  const replay = replayOf(link);
  const room = link && roomIn(text);
  const address = link && href('play', { [link.form]: link.data, ...replay, v: '1', ...room });
  if (address && address.length <= LONGEST_ADDRESS) {
    go(address);
    tell(warnings);
    return;
  }
  const { key, isStored } = await keepOpened(text, content);
  // An address that was waiting for this very file already names its room.
  if (useRoute.getState().params.get('opened') !== key || link)
    go(href('play', { opened: key, ...replay, ...room }));
  tell([...warnings, ...((await isStored) ? [] : [currentFileWords().notKept])]);
}

const replayOf = (link: Link | null) =>
  link?.moves
    ? { moves: link.moves, ...(link.name && { name: link.name }), ...(link.isHinted && { hinted: '1' }) }
    : null;

/** A link that was copied from the address bar names the room of its pack. */
function roomIn(link: string): { room: string } | null {
  const room = /&(?:amp;)?room=(\d+)/.exec(link)?.[1];
  return room ? { room } : null;
}
