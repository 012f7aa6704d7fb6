/** Any scatter turns back after two points. */
const FEWEST_IN_A_CURVE = 3;

/**
 * Where x first starts over, if it runs one way and only ever turns back in single jumps, as it does
 * when curves are listed one under another. A sweep or a loop comes back in several steps.
 */
export function restartOf(xs: Float64Array): number | undefined {
  const [first = 0] = xs;
  const way = Math.sign((xs.find((x) => x !== first) ?? first) - first);
  let restart: number | undefined;
  let curveStart = 0;
  for (let at = 1; at < xs.length; at++) {
    if (way * ((xs[at] ?? 0) - (xs[at - 1] ?? 0)) >= 0) continue;
    if (at - curveStart < FEWEST_IN_A_CURVE) return undefined;
    restart ??= at;
    curveStart = at;
  }
  return xs.length - curveStart < FEWEST_IN_A_CURVE ? undefined : restart;
}
