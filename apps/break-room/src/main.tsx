import { setVolume } from '@critical-mass/sound/output.ts';
import '@critical-mass/ui/theme.css';
import '@critical-mass/ui/controls.css';
import '@critical-mass/ui/frame.css';
import { showLanguage, wantedLanguage } from '@critical-mass/ui/language.ts';
import { workOffline } from '@critical-mass/ui/offline.ts';
import { followSettings } from '@critical-mass/ui/settings.ts';
import { guardAgainstStrayTaps } from '@critical-mass/ui/stray-taps.ts';
import '@critical-mass/ui/theme.ts';
import { common as en } from '@critical-mass/words/en';
import { common as pl } from '@critical-mass/words/pl';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import './kit/kit.css';
import { App } from './shell/App.tsx';

followSettings(({ hasSound, volume }) => {
  setVolume(hasSound ? volume : 0);
  const language = wantedLanguage();
  showLanguage(language, { en, pl }[language]);
});
// After the page has loaded, so that filling the cache does not compete with it.
if (import.meta.env.PROD) window.addEventListener('load', () => void workOffline());

guardAgainstStrayTaps();

const root = document.getElementById('root');
if (root) {
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
}
