import { create } from 'zustand';

const OPEN_TAB = 'critical-mass.tab';

/** A newer release that has been downloaded. It takes over once every tab is closed, or when asked. */
export const useUpdate = create<{ waiting: ServiceWorker | null }>(() => ({ waiting: null }));

export async function workOffline(): Promise<void> {
  try {
    void navigator.locks
      .request(OPEN_TAB, { mode: 'shared' }, () => new Promise(() => undefined))
      .catch(() => undefined);
    const registration = await navigator.serviceWorker.register('sw.js');
    const check = () => useUpdate.setState({ waiting: registration.active && registration.waiting });
    const follow = () => registration.installing?.addEventListener('statechange', check);
    registration.addEventListener('updatefound', follow);
    follow();
    check();
  } catch {
    // Plain http, or blocked storage: the app still works online.
  }
}

/** Refuses while another tab is open, since a game or an edit there still needs the old release's files. */
export async function applyUpdate(): Promise<boolean> {
  const { held = [] } = await navigator.locks.query();
  if (held.filter(({ name }) => name === OPEN_TAB).length > 1) return false;
  const { waiting } = useUpdate.getState();
  waiting?.addEventListener('statechange', () => {
    if (waiting.state === 'activated') window.location.reload();
  });
  waiting?.postMessage({ type: 'SKIP_WAITING' });
  return true;
}
