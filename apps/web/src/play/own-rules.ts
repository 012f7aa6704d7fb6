import { STANDARD_RULES } from '@critical-mass/core';
import { hasOwnRules, type Level } from '@critical-mass/level';
import { useRoute } from '@critical-mass/ui/route.ts';

/** Whether to point out that a room changes the rules. In the app's own rooms, a ration of donuts is not news. */
export function useOwnRules(level: Level): boolean {
  const isBuiltIn = useRoute(({ screen }) => ['campaign', 'daily', 'random'].includes(screen));
  return hasOwnRules(
    isBuiltIn ? { ...level, rules: { ...level.rules, donuts: STANDARD_RULES.donuts } } : level,
  );
}
