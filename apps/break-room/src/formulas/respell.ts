import { FUNCTIONS } from './functions.ts';
import { Misspelt } from './problems.ts';
import type { Token } from './tokens.ts';

const CLOSERS = new Map(Object.entries({ '(': ')', '[': ']', '{': '}', '|': '|' }));
const OPERATORS = new Set(['+', '-', '*', '/']);

/** Writes out what people leave unsaid, such as the product in `2x` and the brackets in `sin 2x`, for mathjs to parse. */
class Respeller {
  private index = 0;
  private readonly awaited: string[] = [];

  constructor(
    private readonly tokens: Token[],
    private readonly end: Token,
  ) {}

  whole(): string {
    const text = this.sequence();
    if (this.next !== this.end) throw new Misspelt('unexpected', this.next);
    return text;
  }

  private get next(): Token {
    return this.tokens[this.index] ?? this.end;
  }

  private get previous(): Token {
    return this.tokens[this.index - 1] ?? this.end;
  }

  private take(sign: string): boolean {
    const isThere = this.next.kind === 'sign' && this.next.text === sign;
    if (isThere) this.index++;
    return isThere;
  }

  /** Whether another factor follows with no sign before it. */
  private get isJoined(): boolean {
    const { kind, text } = this.next;
    if (kind === 'number' && this.previous.kind !== 'sign') throw new Misspelt('missingSign', this.next);
    if (kind !== 'sign') return kind !== 'end';
    return text === 'frac' || (CLOSERS.has(text) && text !== this.awaited.at(-1));
  }

  private sequence(): string {
    let text = this.factor();
    for (;;) {
      const sign = this.next.text;
      if (OPERATORS.has(sign) && this.take(sign)) text += sign + this.factor();
      else if (this.isJoined) text += `*${this.factor()}`;
      else return text;
    }
  }

  private factor(): string {
    if (this.take('-')) return `-${this.factor()}`;
    if (this.take('+')) return this.factor();
    const base = this.atom();
    return this.take('^') ? `${base}^(${this.factor()})` : base;
  }

  private atom(): string {
    const token = this.next;
    if (token.kind === 'end' && this.index > 0) throw new Misspelt('missingValue', this.previous);
    this.index++;
    if (token.kind === 'number') return String(Number(token.text));
    if (token.kind === 'letter') return token.text;
    if (token.kind === 'function') return token.text === 'sqrt' ? this.root() : this.call(token);
    if (token.text === 'frac') return `(${this.latexArgument()}/${this.latexArgument()})`;
    const closer = CLOSERS.get(token.text);
    if (!closer) throw new Misspelt('unexpected', token);
    this.awaited.push(closer);
    const inside = this.sequence();
    this.awaited.pop();
    if (!this.take(closer))
      throw this.next === this.end ? new Misspelt('unclosed', token) : new Misspelt('unexpected', this.next);
    return `${closer === '|' ? 'abs' : ''}(${inside})`;
  }

  /** Without braces, LaTeX takes one digit: `\frac12` is a half. */
  private latexArgument(): string {
    const token = this.next;
    if (!/^\d\d+$/.test(token.text)) return this.atom();
    this.tokens[this.index] = { ...token, text: token.text.slice(1) };
    return token.text.charAt(0);
  }

  private root(): string {
    if (this.next.text !== '[' || this.previous.source !== '\\sqrt') return `sqrt(${this.atom()})`;
    const degree = this.atom();
    return `(${this.atom()}^(1/${degree}))`;
  }

  private call({ text: name, source, at }: Token): string {
    const base = name === 'log' && this.take('_') ? this.atom() : name === 'log2' ? '2' : null;
    const raised = this.take('^') ? (this.take('-') ? '-' : '') + this.atom() : null;
    const argument = this.argument();
    if (raised && /^\(?-1\)?$/.test(raised)) {
      if (FUNCTIONS.has(`a${name}`)) return `a${name}(${argument})`;
      throw new Misspelt('unknownName', { source: `${source}^-1`, at });
    }
    const value = base ? `(log(${argument})/log(${base}))` : `${name}(${argument})`;
    return raised ? `(${value}^(${raised}))` : value;
  }

  /** A bracket, or else the numbers and letters that follow: `sin 2x cos x`. */
  private argument(): string {
    if (CLOSERS.has(this.next.text)) return this.atom();
    let text = this.factor();
    // After a mere number a bracket belongs to it too: `sin 2(x + 1)`.
    const takesBracket = () => this.next.kind === 'sign' && /^(?:[-\d.*]|pi)+$/.test(text);
    while (this.isJoined && (this.next.kind === 'letter' || takesBracket())) text += `*${this.factor()}`;
    return text;
  }
}

export function respell(tokens: readonly Token[], length: number): string {
  return new Respeller([...tokens], { kind: 'end', text: '', source: '', at: length }).whole();
}
