import { lazy, Suspense, type ComponentType } from 'react';
import { startPage } from './app/start.tsx';
import { App } from './app/App.tsx';
import { workOffline } from '@critical-mass/ui/offline.ts';
import { useRoute } from '@critical-mass/ui/route.ts';

// It is not needed to start playing. If it cannot be loaded, the screen must not go with it.
const StorageNotices = lazy<ComponentType>(() =>
  import('./library/StorageNotices.tsx').catch(() => ({ default: () => null })),
);

// A room on someone else's page stores nothing, and does not fetch the rest of the app.
const isEmbedded = useRoute.getState().screen === 'embed';
// After the page has loaded, so that filling the cache does not compete with it.
if (import.meta.env.PROD && !isEmbedded) window.addEventListener('load', () => void workOffline());

void startPage(
  <>
    <App />
    <Suspense>{!isEmbedded && <StorageNotices />}</Suspense>
  </>,
);
