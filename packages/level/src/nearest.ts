/** Levenshtein distance. A library's bit-parallel one would cost every shared link half a kilobyte. */
function distance(from: string, to: string): number {
  const row = Array.from({ length: to.length + 1 }, (_, index) => index);
  for (let done = 0; done < from.length; done++) {
    let diagonal = done;
    row[0] = done + 1;
    for (let at = 1; at <= to.length; at++) {
      const above = row[at] ?? 0;
      row[at] = Math.min(above + 1, (row[at - 1] ?? 0) + 1, diagonal + Number(from[done] !== to[at - 1]));
      diagonal = above;
    }
  }
  return row[to.length] ?? 0;
}

/** The first of the known words that takes the fewest edits to reach. */
export function nearest(word: string, known: readonly string[]): string {
  const distances = known.map((each) => distance(word, each));
  return known[distances.indexOf(Math.min(...distances))] ?? '';
}
