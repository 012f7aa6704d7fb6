export const LETTERS = 26;

const wrapped = (shift: number): number => ((shift % LETTERS) + LETTERS) % LETTERS;

/** A letter with a combining accent is an accented letter, and passes through like its one-character twin. */
const PLAIN_LETTERS = /[A-Za-z]{1,4096}(?!\p{M})/gu;

/** Moves A to Z along the alphabet, keeping their case. A negative shift undoes a positive one. */
export function shifted(text: string, shift: number): string {
  const by = wrapped(shift);
  return text.replace(PLAIN_LETTERS, (run) => {
    const codes: number[] = [];
    for (let at = 0; at < run.length; at++) {
      const code = run.charCodeAt(at);
      const first = code < 97 ? 65 : 97;
      codes.push(first + ((code - first + by) % LETTERS));
    }
    return String.fromCharCode(...codes);
  });
}
