import { useRoute } from '@critical-mass/ui/route.ts';
import { useState } from 'react';

export const MAX_SEED = 999_999_999;

const anySeed = () => Math.floor(Math.random() * 1e6);

function seedInAddress(): number | undefined {
  const text = useRoute.getState().params.get('seed') ?? '';
  return /^\d{1,9}$/.test(text) ? Number(text) : undefined;
}

/** The seed of the present game. With `?seed=N` in the address, games take N, N + 1 and so on. */
export function useSeed(): { seed: number; setSeed: (seed: number) => void; nextSeed: () => number } {
  const [seed, setSeed] = useState(() => seedInAddress() ?? anySeed());
  function nextSeed() {
    const next = seedInAddress() === undefined ? anySeed() : (seed + 1) % (MAX_SEED + 1);
    setSeed(next);
    return next;
  }
  return { seed, setSeed, nextSeed };
}
