import { LIMITS } from './limits.ts';

/** A pack's kinds are the deepest that a level file goes. */
const DEEPEST = 6;

/** Breaks one line of JSON into many. It changes only white space, so it suits broken JSON too. */
export function indented(json: string): string {
  let depth = 0;
  let within: 'string' | 'comment' | null = null;
  const newLine = (change: number) => {
    depth = Math.max(0, depth + change);
    return `\n${'  '.repeat(Math.min(DEEPEST, depth))}`;
  };
  const lines = json.replace(/\\.|["/]|[{}[\],:] */g, (token) => {
    const sign = token.charAt(0);
    if (sign === '"' && within !== 'comment') within = within ? null : 'string';
    else if (sign === '/') within ??= 'comment';
    else if (within) return token;
    else if (sign === '{' || sign === '[') return sign + newLine(1);
    else if (sign === '}' || sign === ']') return newLine(-1) + sign;
    else if (sign === ',') return sign + newLine(0);
    else if (sign === ':') return ': ';
    return token;
  });
  return lines.length > LIMITS.inputBytes ? json : lines;
}
