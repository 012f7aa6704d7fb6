import { printParseErrorCode, visit } from 'jsonc-parser';
import { LIMITS } from './limits.ts';
import { excerpt, type Place, type Problem, type Syntax } from './problems.ts';

const OPTIONS = { allowTrailingComma: true };

const SYNTAX: Partial<Record<ReturnType<typeof printParseErrorCode>, Syntax>> = {
  PropertyNameExpected: 'key',
  ValueExpected: 'value',
  ColonExpected: 'colon',
  CommaExpected: 'comma',
  CloseBraceExpected: 'comma',
  CloseBracketExpected: 'comma',
  EndOfFileExpected: 'extra',
  UnexpectedEndOfComment: 'end',
  UnexpectedEndOfString: 'string',
  InvalidCharacter: 'string',
  InvalidUnicode: 'escape',
  InvalidEscapeCharacter: 'escape',
};

/** The parser has no way to be told to stop, so its callbacks throw this. */
class Stop extends Error {
  readonly problem: Problem;
  constructor(problem: Problem) {
    super(problem.code);
    this.problem = problem;
  }
}

const at = (line: number, character: number): Place => ({ line: line + 1, column: character + 1 });

interface Json {
  /** After an error, what came before it. */
  readonly value: unknown;
  readonly error: Problem | null;
  /** If the text stops too soon, the number of objects and lists that it leaves open. */
  readonly unclosed?: number;
}

/** Parses JSON with comments and trailing commas. */
export function readJson(text: string): Json {
  let unclosed = 0;
  const top: unknown[] = [];
  const open: (unknown[] | Record<string, unknown>)[] = [top];
  let key = '';
  let values = 0;
  const keyCounts: number[] = [];

  function add(value: unknown, _offset: number, _length: number, line: number, character: number): void {
    if (++values > LIMITS.jsonValues) throw new Stop({ code: 'too-many-values', place: at(line, character) });
    const parent = open.at(-1);
    if (Array.isArray(parent)) parent.push(value);
    // Plain assignment would let a key named __proto__ replace the prototype.
    else Object.defineProperty(parent, key, { value, enumerable: true, writable: true, configurable: true });
  }
  const begin =
    (make: () => (typeof open)[number]) =>
    (offset: number, length: number, line: number, character: number) => {
      if (open.length > LIMITS.jsonDepth) throw new Stop({ code: 'too-deep', place: at(line, character) });
      const container = make();
      add(container, offset, length, line, character);
      keyCounts[open.push(container)] = 0;
    };
  // The parser also ends what is open when the text does, with a token of no length.
  const end = (_offset: number, length: number) => {
    if (length > 0) open.pop();
  };

  try {
    visit(
      text.trimEnd(),
      {
        onObjectBegin: begin(() => ({})),
        onArrayBegin: begin(() => []),
        onObjectEnd: end,
        onArrayEnd: end,
        onLiteralValue: add,
        onObjectProperty(name, _offset, _length, line, character) {
          key = name;
          const count = (keyCounts[open.length] = (keyCounts[open.length] ?? 0) + 1);
          if (count > LIMITS.jsonKeys)
            throw new Stop({ code: 'too-many-values', place: at(line, character) });
          if (!Object.hasOwn(open.at(-1) ?? top, name)) return;
          throw new Stop({ code: 'duplicate-key', key: excerpt(name), place: at(line, character) });
        },
        onError(code, offset, length, line, character) {
          const token = text.slice(offset, offset + length);
          const atEnd = text.slice(offset).trim() === '';
          const isLast = text.slice(offset + length).trim() === '' && !/^[}\]]$/.test(token);
          if (isLast) unclosed = open.length - 1;
          const usual = SYNTAX[printParseErrorCode(code)] ?? 'symbol';
          const syntax = /[“”„‘’]/.test(token) ? 'curly-quote' : atEnd ? 'end' : usual;
          throw new Stop({ code: 'syntax', syntax, place: at(line, character) });
        },
      },
      OPTIONS,
    );
    return { value: top[0], error: null };
  } catch (error) {
    if (error instanceof Stop) return { value: top[0], error: error.problem, unclosed };
    throw error;
  }
}

function pathsOf({ level, path = [], row, cells }: Place): string[] {
  const y = row ?? cells?.[0]?.y;
  const steps = [...(level ? ['levels', level.number - 1] : []), ...path, ...(y ? [y - 1] : [])];
  // The longest first: a key that is missing is reported at the object that lacks it.
  return steps.map((_, cut) => keyOf(steps.slice(0, steps.length - cut))).concat('');
}

const keyOf = (steps: readonly (string | number)[]) => steps.join('\n').toLowerCase();

/** Finds the line and column of each place in well-formed JSON text, in one pass. */
export function findInText(text: string, places: readonly Place[]): (place: Place) => Place | undefined {
  const found = new Map<string, Place | undefined>(places.flatMap(pathsOf).map((key) => [key, undefined]));
  const note = (
    _offset: number,
    _length: number,
    line: number,
    character: number,
    path: () => (string | number)[],
  ) => {
    const key = keyOf(path());
    if (!found.has(key)) return false;
    found.set(key, found.get(key) ?? at(line, character));
    return true;
  };
  visit(
    text,
    {
      onObjectBegin: note,
      onArrayBegin: note,
      onLiteralValue: (_value, ...where) => void note(...where),
      // Without these two, the parser never resumes after `note` has skipped a branch.
      onObjectEnd: () => undefined,
      onArrayEnd: () => undefined,
    },
    OPTIONS,
  );
  return (place) =>
    pathsOf(place)
      .map((key) => found.get(key))
      .find(Boolean);
}
