import type { Oracle } from '@critical-mass/solver/analysis';
import type { Team } from '@critical-mass/solver/team';
import { setImmediate } from 'node:timers/promises';

export const teamOracle = (team: Team): Oracle => ({
  ask: async ({ setup, played = [], wantsAny, ...budget }) =>
    (await team.search({ setup, played, budget, wantsAny })) ?? { verdict: 'unknown' },
  now: () => performance.now() / 1000,
  pause: setImmediate,
});
