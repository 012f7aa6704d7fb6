import type { PackHeading } from './draft.ts';
import type { Sokoban } from './find-sokoban.ts';
import { LIMITS } from './limits.ts';

interface Headings {
  readonly pack: PackHeading;
  readonly levels: readonly PackHeading[];
}

const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

const heading = (title = '', author = ''): PackHeading => ({
  title: title.trim().slice(0, LIMITS.title),
  author: author.trim().slice(0, LIMITS.title),
});

/** The titles and authors of a collection and of its boards. */
export function sokobanHeadings(sokoban: Sokoban): Headings {
  return sokoban.form === 'slc' ? fromTags(sokoban) : fromNotes(sokoban);
}

function fromTags({ boards }: Sokoban): Headings {
  const attribute = (xml: string, tag: string, name: string) => {
    const [opening = ''] = xml.slice(xml.lastIndexOf(`<${tag} `)).split('>', 1);
    return unescaped(new RegExp(`\\s${name}=(["'])(.{0,2000}?)\\1`).exec(opening)?.[2]);
  };
  const tags = boards.map((board) => board.before.join(' '));
  const [top = ''] = tags;
  const pack = heading(
    unescaped(/<Title>([^<]*)/.exec(top)?.[1]),
    attribute(top, 'LevelCollection', 'Copyright'),
  );
  const levels = tags.map((xml) =>
    heading(attribute(xml, 'Level', 'Id'), attribute(xml, 'Level', 'Copyright') || pack.author),
  );
  return { pack, levels };
}

function unescaped(xml = ''): string {
  return xml.replace(/&(#?)(\w{1,7});/g, (entity, isNumber: string, name: string) => {
    if (!isNumber) return Object.hasOwn(ENTITIES, name) ? (ENTITIES[name] ?? entity) : entity;
    const code = Number(`0${name}`);
    return code <= 0x10ffff ? String.fromCodePoint(code) : entity;
  });
}

const KEYED = /^[a-z][a-z -]{0,20}:/i;

const uncommented = (notes: readonly string[]) =>
  notes.map((note) => note.replace(/^[;'\s]+/, '').replace(/'$/, '')).filter((note) => note !== '');

const valueOf = (notes: readonly string[], key: string) =>
  notes.find((note) => note.toLowerCase().startsWith(`${key}:`))?.slice(key.length + 1);

/** Collections put a board's name above it or below it. The text after the last board shows which. */
function fromNotes({ boards, after }: Sokoban): Headings {
  const gaps = [...boards.map((board) => board.before), after].map(uncommented);
  const [top = [], bottom = []] = [gaps[0], gaps.at(-1)];
  const areKeysBelow = bottom.some((note) => /^(title|author):/i.test(note));
  const author = valueOf(top, 'author');
  const levels = boards.map((_, index) => {
    const [above = [], below = []] = gaps.slice(index, index + 2);
    const keyed = areKeysBelow ? below : above.toReversed();
    const name = top.length > 0 ? above.at(-1) : below[0];
    return heading(
      valueOf(keyed, 'title') ?? (KEYED.test(name ?? '') ? '' : name),
      valueOf(keyed, 'author') ?? author,
    );
  });
  const first = top.length > 1 && !KEYED.test(top[0] ?? '') ? top[0] : '';
  const title = valueOf(top, 'collection') ?? valueOf(top, 'title') ?? first;
  return { pack: heading(title?.trim() === levels[0]?.title ? '' : title, author), levels };
}
