import { StrictMode, type ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import '@critical-mass/ui/theme.css';
import '@critical-mass/ui/controls.css';
import '@critical-mass/ui/frame.css';
import './cards.css';
import { followSettings, useSettings } from '@critical-mass/ui/settings.ts';
import { setVolume } from '@critical-mass/sound/output.ts';
import { applyLanguage } from '../words/words.ts';

/** Puts the settings into effect, and shows the page once its language is there. */
export async function startPage(page: ReactNode): Promise<void> {
  followSettings(({ hasSound, volume }) => setVolume(hasSound ? volume : 0));
  useSettings.subscribe(({ language }, before) => {
    if (language !== before.language) void applyLanguage();
  });
  // No first screen has to wait for this.
  import('@critical-mass/ui/stray-taps.ts').then(
    ({ guardAgainstStrayTaps }) => guardAgainstStrayTaps(),
    () => undefined,
  );
  await applyLanguage();
  const root = document.getElementById('root');
  if (root) createRoot(root).render(<StrictMode>{page}</StrictMode>);
}
