import { SurroundingsContext } from '@critical-mass/player/surroundings.ts';
import { useSettings } from '@critical-mass/ui/settings.ts';
import { useTheme } from '@critical-mass/ui/theme.ts';
import { useMemo, type ReactNode } from 'react';
import { useWords } from '../words/words.ts';

/** Hands the app's language, theme and settings to every board and player inside. */
export function Surroundings({ children }: { children: ReactNode }) {
  const words = useWords();
  const theme = useTheme();
  const hasForecast = useSettings((settings) => settings.hasForecast);
  const value = useMemo(() => ({ words, theme, hasForecast }), [words, theme, hasForecast]);
  return <SurroundingsContext value={value}>{children}</SurroundingsContext>;
}
