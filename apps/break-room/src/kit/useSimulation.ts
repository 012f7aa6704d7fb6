import { useState } from 'react';
import { useReducedMotion } from './useMedia.ts';
import { useSeed } from './useSeed.ts';
import { useTicker } from './useTicker.ts';

interface Model {
  step: () => void;
  readonly isOver: boolean;
}

interface Options<Kind extends Model> {
  /** The run starts again whenever this function is a new one, so make it with `useCallback`. */
  create: (seed: number) => Kind;
  stepsPerSecond: number;
  /** Slows down rather than take two steps between pictures. */
  showsEveryStep?: boolean;
  opensPaused?: boolean;
}

export interface Controls {
  readonly isRunning: boolean;
  readonly seed: number;
  readonly model: Model;
  /** A run that is over starts again. */
  readonly run: () => void;
  readonly pause: () => void;
  readonly step: () => void;
  readonly reset: () => void;
  readonly setSeed: (seed: number) => void;
  readonly nextSeed: () => void;
}

export function useSimulation<Kind extends Model>({
  create,
  stepsPerSecond,
  showsEveryStep = false,
  opensPaused = false,
}: Options<Kind>): Controls & { readonly model: Kind; readonly render: () => void } {
  const { seed, setSeed, nextSeed } = useSeed();
  const prefersStill = useReducedMotion();
  const [isWanted, setWanted] = useState(!opensPaused && !prefersStill);
  const fresh = () => ({ create, seed, model: create(seed) });
  const [made, setMade] = useState(fresh);
  if (made.create !== create || made.seed !== seed) setMade(fresh());

  const { model } = made;
  const isRunning = isWanted && !model.isOver;
  function step() {
    if (!model.isOver) model.step();
    return !showsEveryStep && !model.isOver;
  }
  const render = useTicker({ isRunning, stepsPerSecond, step });

  return {
    model,
    isRunning,
    seed,
    setSeed,
    nextSeed,
    render,
    run() {
      if (model.isOver) setMade(fresh());
      setWanted(true);
    },
    pause: () => setWanted(false),
    step() {
      setWanted(false);
      step();
      render();
    },
    reset() {
      setWanted(false);
      setMade(fresh());
    },
  };
}
