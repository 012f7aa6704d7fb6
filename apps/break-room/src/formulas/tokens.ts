import { ALIASES, FUNCTIONS, GREEK } from './functions.ts';
import { Misspelt } from './problems.ts';

export interface Token {
  readonly kind: 'number' | 'letter' | 'function' | 'sign' | 'end';
  /** In one spelling, whichever was typed. */
  readonly text: string;
  /** What was typed, and where. */
  readonly source: string;
  readonly at: number;
}

type Meaning = Pick<Token, 'kind' | 'text'>;

const SIGNS = new Map(
  Object.entries({
    '*': '* · × ⋅ ∙ ∗ \\cdot \\times \\ast',
    '/': '/ ÷ : ⁄ \\div',
    '-': '- − –',
    '+': '+',
    '^': '^ **',
    _: '_',
    '(': '( \\{',
    ')': ') \\}',
    '[': '[',
    ']': ']',
    '{': '{',
    '}': '}',
    '|': '| \\vert \\lvert \\rvert',
    frac: '\\frac \\dfrac \\tfrac',
  }).flatMap(([sign, spellings]) => spellings.split(' ').map((spelling) => [spelling, sign] as const)),
);

const SPACE = /[\s$~\u200b\u2061]|\\[,;:! ()[\]]|\\(?:left|right|[bB]igg?[lr]?|q?quad|displaystyle)(?![a-z])/;
const NUMBER = /(?:\d+(?:[.,]|\{,\})\d+|\d+\.?|\.\d+)(?:[eE][+-]?\d+)?/;
const WORD = /\\(?:operatorname|mathrm|text)\{(?<wrapped>[a-zA-Z]+)\}|log(?:10|2)(?![\d.,])|\\?[a-zA-Z]+/;
const RAISED = '⁰¹²³⁴⁵⁶⁷⁸⁹';
const PIECES = new RegExp(
  `(?<space>${SPACE.source})|(?<number>${NUMBER.source})|(?<word>${WORD.source})|(?<raised>⁻?[${RAISED}]+)|\\*\\*|\\\\?.`,
  'gsu',
);

const NAMES = [...FUNCTIONS.keys(), ...ALIASES.keys(), ...GREEK.values()].sort((a, b) => b.length - a.length);
const NAME_OR_LETTER = new RegExp(`${NAMES.join('|')}|.`, 'gi');

function meaningOf(word: string): Meaning {
  const name = word.length > 1 ? word.toLowerCase() : word.replace('X', 'x');
  const text = ALIASES.get(name) ?? name;
  return { kind: FUNCTIONS.has(text) ? 'function' : 'letter', text };
}

/** `xsinx` is x sin x, and `ax` is a x, but `sinn(x)` and `speed` are mistakes. */
function wordTokens(word: string, source: string, at: number, isCalled: boolean): Token[] {
  const parts = [...word.matchAll(NAME_OR_LETTER)];
  const strays = parts.filter(([part]) => /^[^xXet]$/.test(part)).length;
  const isCommand = source.startsWith('\\');
  const isTailed = parts.some(
    ([part], index) => meaningOf(part).kind === 'function' && /^[^xXt]$/.test(parts[index + 1]?.[0] ?? ''),
  );
  if (parts.length > 1 && (isCommand || isTailed || strays > (isCalled ? 0 : 1)))
    throw new Misspelt('unknownName', { source, at });
  return parts.map(({ 0: part, index }) => ({
    ...meaningOf(part),
    source: isCommand ? source : part,
    at: at + index,
  }));
}

function numberToken(source: string, at: number, before: string): Token {
  // A thousand or one? The logarithm of 8.2, or of 8 to the base 2?
  if (/^[1-9]\d{0,2},\d{3}$/.test(source) || (/^\d+,/.test(source) && /log\s*\(\s*$/.test(before)))
    throw new Misspelt('unclearComma', { source, at });
  const text = source.replace(/\{,\}|,/, '.');
  if (!Number.isFinite(Number(text))) throw new Misspelt('hugeNumber', { source, at });
  return { kind: 'number', text, source, at };
}

function raisedMeanings(source: string): Meaning[] {
  const digits = source.replace('⁻', '').replace(/./g, (digit) => String(RAISED.indexOf(digit)));
  const signs = source.startsWith('⁻') ? ['^', '(', '-'] : ['^', '('];
  return [
    ...signs.map((text) => ({ kind: 'sign' as const, text })),
    { kind: 'number', text: digits },
    { kind: 'sign', text: ')' },
  ];
}

/** Plain, Unicode and LaTeX spellings all give the same tokens. */
export function tokensOf(formula: string): Token[] {
  return [...formula.matchAll(PIECES)].flatMap(({ 0: source, index: at, groups = {} }): Token[] => {
    const [sign, greek] = [SIGNS.get(source), GREEK.get(source)];
    if (groups.space) return [];
    if (sign) return [{ kind: 'sign', text: sign, source, at }];
    if (greek) return [{ kind: 'letter', text: greek, source, at }];
    if (source === '√') return [{ kind: 'function', text: 'sqrt', source, at }];
    if (groups.number) return [numberToken(source, at, formula.slice(0, at))];
    if (groups.raised) return raisedMeanings(source).map((meaning) => ({ ...meaning, source, at }));
    if (!groups.word) throw new Misspelt('unexpected', { source, at });
    return wordTokens(
      groups.wrapped ?? source.replace('\\', ''),
      source,
      at,
      formula[at + source.length] === '(',
    );
  });
}
