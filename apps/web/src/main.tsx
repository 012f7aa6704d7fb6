import { lazy, StrictMode, Suspense, type ComponentType } from 'react';
import { createRoot } from 'react-dom/client';
import '@critical-mass/ui/theme.css';
import '@critical-mass/ui/controls.css';
import '@critical-mass/ui/frame.css';
import './app/cards.css';
import { App } from './app/App.tsx';
import { workOffline } from '@critical-mass/ui/offline.ts';
import { followSettings, useSettings } from '@critical-mass/ui/settings.ts';
import { setVolume } from '@critical-mass/sound/speaker.ts';
import { applyLanguage } from './words/words.ts';

// It is not needed to start playing. If it cannot be loaded, the screen must not go with it.
const StorageNotices = lazy<ComponentType>(() =>
  import('./library/StorageNotices.tsx').catch(() => ({ default: () => null })),
);

followSettings(({ hasSound, volume }) => setVolume(hasSound ? volume : 0));
useSettings.subscribe(({ language }, before) => {
  if (language !== before.language) void applyLanguage();
});
// After the page has loaded, so that filling the cache does not compete with it.
if (import.meta.env.PROD) window.addEventListener('load', () => void workOffline());

void applyLanguage().then(() => {
  const root = document.getElementById('root');
  if (!root) return;
  createRoot(root).render(
    <StrictMode>
      <App />
      <Suspense>
        <StorageNotices />
      </Suspense>
    </StrictMode>,
  );
});
