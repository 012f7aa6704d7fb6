import { Button } from '@critical-mass/ui/Button.tsx';
import { Dices } from 'lucide-react';
import { NumberInput } from './NumberInput.tsx';
import { MAX_SEED } from './useSeed.ts';
import { useWording } from './wording.ts';
import { kitWords } from './words.ts';

interface Seeded {
  readonly seed: number;
  readonly setSeed: (seed: number) => void;
  readonly nextSeed: () => void;
}

export function SeedInput({ of: { seed, setSeed, nextSeed } }: { of: Seeded }) {
  const words = useWording(kitWords);
  return (
    <div className="seed">
      <NumberInput label={words.seed} value={seed} min={0} max={MAX_SEED} isWhole onChange={setSeed} />
      <Button icon={Dices} label={words.newSeed} onClick={nextSeed} />
    </div>
  );
}
