import { KIND_SHAPES, LIMITS, SIDE, VERBS, type Place } from '@critical-mass/level';
import { showCharacter, wordPlace, type ProblemWording } from '../wording.ts';

const number = (value: number) => value.toLocaleString('en');

const SYNTAX = {
  symbol: 'this is not a JSON value or key; text needs straight double quotes',
  value: 'a value is missing',
  key: 'a key in double quotes is expected',
  colon: 'a colon is missing',
  comma: 'a comma or a closing bracket is missing',
  end: 'the text ends before the level does',
  extra: 'there is more text after the level',
  string: 'a text is not closed with a double quote, or holds a raw tab or line break',
  escape: 'a backslash must be written as \\\\',
  'curly-quote': 'this is a curly quote; use straight double quotes (")',
};

const EXPECTED = {
  object: 'an object in { }',
  array: 'a list in [ ]',
  string: 'text in double quotes',
  integer: 'a whole number',
  boolean: 'true or false',
};

const FORMAT = {
  id: 'An id is 1 to 32 lower-case letters, digits and hyphens',
  glyph: 'A glyph is one printable ASCII character other than @, . and space',
  color: 'A colour is written as #rrggbb',
  shape: `A shape is one of ${KIND_SHAPES.join(', ')}`,
  touch: 'The touch is block, push or consume',
};

const FAILURE = {
  playing: 'Homer is still in the room when it ends, at',
  killed: 'Homer is killed at',
  timeout: 'time runs out at',
};

const SOKOBAN = { plain: '', 'run-length': ' in run-length form', slc: ' in .slc form' };

const inReplay = ({ path }: Place) => (path?.[0] === 'moves' ? "The link's replay is spoilt. " : '');

export const problems: ProblemWording = {
  empty: () => 'There is nothing here to read.',
  'too-large': () => `The input is larger than the limit of ${LIMITS.inputBytes / 2 ** 20} MiB.`,
  encoding: () => 'This is not valid text. The file may be damaged, in another encoding, or not text at all.',
  'not-a-room': () => 'This is not a level file, a room drawn as text, or a share link.',
  sokoban: ({ form, count }) =>
    `This is ${count === 1 ? 'a Sokoban level' : `a collection of ${number(count)} Sokoban levels`}${SOKOBAN[form]}. Critical Mass has no goal cells: Homer wins by leaving through a door. The editor can open the walls and crates as a start.`,
  syntax: ({ syntax }) => `The JSON is not valid: ${SYNTAX[syntax]}.`,
  'too-deep': () => `The JSON is nested more than ${LIMITS.jsonDepth} deep.`,
  'too-many-values': () =>
    `The JSON holds more than ${number(LIMITS.jsonValues)} values, or ${number(LIMITS.jsonKeys)} keys in one object.`,
  'duplicate-key': ({ key }) => `The key "${key}" is given twice. Keep one.`,
  'unknown-key': ({ key, nearest }) =>
    `The key "${key}" is unknown and is ignored. Did you mean "${nearest}"?`,
  'missing-key': ({ key }) => `The key "${key}" is missing.`,
  'wrong-type': ({ expected, found }) => `This must be ${EXPECTED[expected]}, not ${found}.`,
  'out-of-range': ({ min, max, found }) =>
    `This must be from ${number(min)} to ${number(max)}, not ${found}.`,
  'too-long': ({ max }) => `This text is longer than ${number(max)} characters.`,
  'too-many': ({ max, found }) => `This list may have ${max} entries, but has ${number(found)}.`,
  'bad-format': ({ format, found }) => `${FORMAT[format]}, not "${found}".`,
  'newer-version': ({ version }) => `This is in format version ${version}. Update Critical Mass to open it.`,
  'level-count': () => `A pack holds from 1 to ${number(LIMITS.levels)} levels.`,
  'more-problems': ({ count }) => `The list stops here, with at least ${number(count)} more.`,

  'room-size': ({ width, height }) =>
    `The room is ${width} × ${height}; it must be from ${SIDE.min} × ${SIDE.min} to ${SIDE.max} × ${SIDE.max}.`,
  'ragged-row': ({ length, expected }) => `This row's length is ${length}, but the others' is ${expected}.`,
  'rows-aligned': () => 'This row is indented more than others, and is read as if they all lined up.',
  'unknown-glyph': ({ glyph }) => `No kind of item has the glyph ${showCharacter(glyph)}.`,
  'no-homer': () => 'The room has no Homer (@).',
  'many-homers': ({ count }) => `The room has ${count} Homers (@); it must have exactly one.`,
  'border-hole': () => 'The border has a hole: each of its cells must be an outer wall (#) or a door (D).',
  'no-door': () => 'The room has no door (D).',
  'door-inside': () => 'A door must stand on the border.',
  'door-in-corner': () => 'A door cannot stand in a corner.',

  'too-many-kinds': () => `A level may change or add at most ${LIMITS.kinds} kinds.`,
  'glyph-taken': ({ glyph, by }) => `The glyph "${glyph}" already belongs to ${by}.`,
  'fixed-trait': ({ kind, trait }) => `The trait "${trait}" of ${kind} cannot be changed.`,
  'trait-needs': ({ kind, trait, needs }) =>
    trait === kind
      ? `A ${kind} must keep its "${needs}".`
      : `With "${trait}", ${kind} also needs "${needs}".`,
  'trait-clash': ({ kind, trait, other }) => `The kind ${kind} cannot have both "${trait}" and "${other}".`,
  'unknown-kind': ({ id }) => `There is no kind with the id "${id}".`,
  'forbidden-target': ({ trait }) =>
    trait === 'becomes' ? 'Nothing can become a door.' : 'Nothing can annihilate an outer wall.',

  'move-character': ({ character, place }) =>
    `${inReplay(place)}${showCharacter(character)} is not a move. Use u, d, l, r and x.`,
  'move-zero-count': ({ place }) => `${inReplay(place)}A count cannot be zero.`,
  'move-trailing-count': ({ place }) => `${inReplay(place)}This count has no move after it.`,
  'too-many-moves': ({ place }) =>
    `${inReplay(place)}The moves come to more than ${number(LIMITS.commands)} commands.`,

  'not-an-event': ({ found }) => `An event is VERB, VERB:KIND or VERB@X,Y, not "${found}".`,
  'unknown-verb': ({ verb }) => `There is no verb "${verb}". Use ${VERBS.join(', ')}.`,
  'empty-cell': ({ cell }) => `No item starts at ${cell.x},${cell.y}.`,

  'link-empty': () =>
    'This link carries no room. A share link has "#/play?z=" in it; it may have been cut short.',
  'link-cut-short': ({ arrived }) =>
    `The link is cut short. Copy the whole of it, up to "&v=1".${arrived === undefined ? '' : ` The pack breaks off at room ${number(arrived + 1)}: the rest of it, and every room after it, is missing.`}`,
  'link-damaged': () => 'The link has been altered on the way. Ask for it again, or for the file.',
  'link-remote': ({ url }) => `This link only points to a file. Download ${url} and open that.`,
  'replay-unfinished': () => 'The replay stops before the game ends. The link may have been cut short.',
  'replay-astray': ({ move }) =>
    `The replay may be spoilt: its move ${number(move)} cannot be made in this room.`,

  'lit-at-start': ({ count }) => `${count} pieces have critical mass, and are lit at second 0.`,
  'annihilated-at-start': ({ count }) => `${count} pieces annihilate at second 0.`,
  'homer-stuck': () => 'Homer cannot move at all.',
  'homer-doomed': ({ time }) => `Homer is killed before he can get clear of the blast at ${time} s.`,
  'no-door-breaker': () => 'Nothing in the room can break a door.',
  'solution-fails': ({ status, time }) =>
    `The stored solution does not escape: ${FAILURE[status]} ${time} s.`,
  'idea-not-shown': ({ event }) =>
    `The stored solution does not show the idea: "${event}" never happens in it.`,
};

export const place = (where: Place) =>
  wordPlace(where, { level: 'level', row: 'row', column: 'column', position: 'position', line: 'line' });
