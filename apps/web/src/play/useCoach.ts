import { Coach } from '@critical-mass/player/coach/coach.ts';
import type { Player } from '@critical-mass/player/player.ts';
import { useSettings } from '@critical-mass/ui/settings.ts';
import { useEffect, useMemo } from 'react';

const startSolver = async () => new (await import('../solver/solver.ts')).Solver();

export function useCoach(player: Player): Coach {
  const coach = useMemo(() => new Coach(player, startSolver), [player]);
  const warnsOfLoss = useSettings((settings) => settings.warnsOfLoss);
  useEffect(() => coach.watch(warnsOfLoss), [coach, warnsOfLoss]);
  return coach;
}
