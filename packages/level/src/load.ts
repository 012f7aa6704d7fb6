import { decode } from './decode.ts';
import type { Draft, Level } from './draft.ts';
import { toLevelFile } from './export.ts';
import { findSokoban } from './find-sokoban.ts';
import type { LevelFile } from './level-shape.ts';
import { LIMITS } from './limits.ts';
import { NOTHING, refuse, relocate, salvage, type Loaded, type Read } from './loaded.ts';
import { linkInPage } from './page-link.ts';
import type { Problem } from './problems.ts';
import { readJsonText } from './read-document.ts';
import { readLevel } from './read-level.ts';
import { readAnyLink } from './read-link.ts';
import { readTextRoom } from './read-text.ts';
import { unwrap } from './unwrap.ts';

export { allErrors, allWarnings, type Loaded, type Read } from './loaded.ts';

/** The one way in: a level or pack as JSON, a text room or a share link. It never throws. */
export function load(input: string | Uint8Array): Loaded {
  const read = typeof input === 'string' ? readText(input) : readBytes(input);
  const levels = read.reports.map((report) => report.level);
  const isValid = read.errors.length === 0 && levels.every((level): level is Level => level !== null);
  return { ...read, content: isValid ? { pack: read.pack, levels } : null };
}

function readBytes(bytes: Uint8Array): Read {
  if (bytes.length > LIMITS.inputBytes) return refuse({ code: 'too-large', place: {} });
  const { text, error } = decode(bytes);
  const read = readText(text);
  // No choice of encoding would make a Sokoban file open.
  return error && read.errors[0]?.code !== 'sokoban' ? salvage(read, error) : read;
}

function readText(written: string): Read {
  if (written.length > LIMITS.inputBytes) return refuse({ code: 'too-large', place: {} });
  const inPage = linkInPage(written);
  // A page is a file like any other, though it holds its rooms as a link does.
  if (inPage !== null)
    return { ...(readAnyLink(inPage) ?? refuse({ code: 'link-empty', place: {} })), link: null };
  const read = readUnwrapped(unwrap(written));
  // A code fence, or a rule above a signature, may have nothing to do with the link beside it.
  const beside = /^(empty|not-a-room)$/.test(read.errors[0]?.code ?? '') && /```|~~~/.test(written);
  return (beside ? readAnyLink(written) : null) ?? (read.link ? read : { ...read, source: written });
}

function readUnwrapped(text: string): Read {
  const opening = text.trimStart().slice(0, 8);
  if (opening === '') return refuse({ code: 'empty', place: {} });
  if (/^(\{|\/[/*])/.test(opening)) return readJsonText(text);
  const linked = readAnyLink(text);
  if (linked) return linked;
  if (/^<?https?:|^#\/(play|edit|embed)/.test(opening)) return refuse({ code: 'link-empty', place: {} });
  return opening.startsWith('[') ? (asSokoban(text) ?? readJsonText(text)) : readTypedRoom(text);
}

/** Reads text as the rows of an existing draft, whose own kinds it may use. */
export function loadRows(text: string, draft: Draft): Read {
  return { ...readTypedRoom(unwrap(text), toLevelFile(draft)), source: text };
}

function readTypedRoom(text: string, base: Partial<LevelFile> = {}): Read {
  const room = readTextRoom(text);
  if (!room) return asSokoban(text) ?? refuse({ code: 'not-a-room', place: {} });
  const report = readLevel({ ...base, ...(room.title && { title: room.title }), rows: room.rows });
  const sokoban = report.level ? null : asSokoban(text);
  if (sokoban) return sokoban;
  // A valid room shows that lining its rows up was right. Otherwise it is a guess.
  const row = report.level ? 0 : room.firstShifted;
  const warnings: Problem[] = row ? [{ code: 'rows-aligned', place: { row } }] : [];
  return relocate({ ...NOTHING, reports: [report], warnings }, ({ row, cells }) => {
    const y = row ?? cells?.[0]?.y;
    return y ? { line: room.lines[y - 1] } : {};
  });
}

function asSokoban(text: string): Read | null {
  const found = findSokoban(text);
  return found && refuse({ code: 'sokoban', form: found.form, count: found.boards.length, place: {} });
}
