import { clamp } from '@critical-mass/ui/clamp.ts';

export interface Bin {
  readonly from: number;
  readonly to: number;
  readonly count: number;
}

function countBelow(sorted: Float64Array, limit: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((sorted[middle] ?? 0) < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Equal bins from the least value to the greatest. Each holds its lower edge, and the last its upper edge too. */
export function binsOf(sorted: Float64Array, count: number): Bin[] {
  const [least = 0, greatest = 0] = [sorted[0], sorted.at(-1)];
  if (least === greatest) return [{ from: least, to: greatest, count: sorted.length }];
  const noise = 1e-14 * Math.max(-least, greatest);
  const edges = Array.from({ length: count + 1 }, (_, index) => {
    if (index === 0 || index === count) return index === 0 ? least : greatest;
    const edge = least * (1 - index / count) + greatest * (index / count);
    // Unrounded, an edge of 0.30000000000000004 would put 0.3 in the bin below.
    const short = [0, ...[3, 6, 9, 12].map((digits) => Number(edge.toPrecision(digits)))].find(
      (near) => Math.abs(near - edge) <= noise,
    );
    return clamp(short ?? edge, least, greatest);
  }).sort((a, b) => a - b);
  return edges.slice(1).map((to, index) => {
    const from = edges[index] ?? to;
    return {
      from,
      to,
      count: (index === count - 1 ? sorted.length : countBelow(sorted, to)) - countBelow(sorted, from),
    };
  });
}
