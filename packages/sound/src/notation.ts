/** Times are in seconds and pitches in hertz. */
export interface Note {
  readonly start: number;
  readonly duration: number;
  readonly pitch: number;
  /** Differs from `pitch` in a slide. */
  readonly endPitch: number;
}

const DEFAULT_TEMPO = 150;
const MAX_NOTES = 10_000;
const NOTE = /^(?:r|([A-G][#b]?\d+)(?:~([A-G][#b]?\d+))?)(?:\/(\d+)(\.?))?$/;

/** Reads one line of music. The notation is described in docs/sound.md. */
export function parse(text: string): { notes: Note[]; duration: number } {
  const notes: Note[] = [];
  const repeats: { position: number; firstNote: number; start: number }[] = [];
  let tempo = DEFAULT_TEMPO;
  let beats = 1;
  let time = 0;

  for (const { 0: token, index } of text.matchAll(/\[|\]\d*|[^\s|[\]]+/g)) {
    const fail = (cause: string) => new SyntaxError(`${cause}: "${token}" at character ${index + 1}`);
    const frequency = (name: string) => {
      const accidental = name[1] === '#' ? 1 : name[1] === 'b' ? -1 : 0;
      const octave = Number(name.slice(accidental ? 2 : 1));
      const aboveC0 = octave * 12 + 'C D EF G A B'.indexOf(name.charAt(0)) + accidental;
      if (aboveC0 < 0 || aboveC0 > 95) throw fail('Note outside C0 to B7');
      return 440 * 2 ** ((aboveC0 - 57) / 12);
    };

    if (token === '[') {
      repeats.push({ position: index + 1, firstNote: notes.length, start: time });
    } else if (token.startsWith(']')) {
      const repeat = repeats.pop();
      if (!repeat) throw fail('Repeat never opened');
      const count = Number(token.slice(1) || 2);
      if (count < 1 || count > 99) throw fail('Repeat count outside 1 to 99');
      const body = notes.slice(repeat.firstNote);
      if (repeat.firstNote + body.length * count > MAX_NOTES) throw fail(`More than ${MAX_NOTES} notes`);
      const span = time - repeat.start;
      for (let pass = 1; pass < count; pass++) {
        for (const note of body) notes.push({ ...note, start: note.start + pass * span });
      }
      time = repeat.start + count * span;
    } else if (/^t\d*$/.test(token)) {
      tempo = Number(token.slice(1) || DEFAULT_TEMPO);
      if (tempo < 1 || tempo > 999) throw fail('Tempo outside 1 to 999');
    } else {
      const match = NOTE.exec(token);
      if (!match) throw fail('Not a note, rest, tempo or repeat');
      const [, from, to, length, dot] = match;
      if (length) {
        if (Number(length) < 1 || Number(length) > 64) throw fail('Length outside 1 to 64');
        beats = (dot ? 6 : 4) / Number(length);
      }
      const duration = (beats * 60) / tempo;
      if (from)
        notes.push({ start: time, duration, pitch: frequency(from), endPitch: frequency(to ?? from) });
      time += duration;
    }
  }

  const unclosed = repeats.pop();
  if (unclosed) throw new SyntaxError(`Repeat never closed: "[" at character ${unclosed.position}`);
  return { notes, duration: time };
}
