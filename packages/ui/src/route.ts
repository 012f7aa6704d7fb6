import { create } from 'zustand';

export interface Route {
  /** The whole fragment, which the loader reads when it is a share link. */
  readonly hash: string;
  readonly screen: string;
  readonly params: URLSearchParams;
}

function readRoute(): Route {
  const { hash } = window.location;
  const screen = /^#(?:\/|%2F)([a-z-]*)/i.exec(hash)?.[1] ?? '';
  return { hash, screen, params: new URLSearchParams(hash.slice(hash.indexOf('?') + 1)) };
}

export const useRoute = create<Route>(readRoute);

/** The address of the screen that is showing. Only `relabel` makes it differ from the route's. */
let shown = useRoute.getState().hash;
useRoute.subscribe(({ hash }) => (shown = hash));

let mayLeave: ((hash: string) => boolean) | undefined;

/** Lets a screen turn down a change of address, the Back button's too, until the returned function is called. */
export function guardRoute(guard: (hash: string) => boolean): () => void {
  mayLeave = guard;
  return () => {
    if (mayLeave === guard) mayLeave = undefined;
  };
}

function follow(): void {
  if (window.location.hash === shown) return;
  if (mayLeave?.(window.location.hash) === false) window.history.pushState(null, '', shown);
  else useRoute.setState(readRoute());
}
window.addEventListener('hashchange', follow);

export function href(screen: string, params: Record<string, string> = {}): string {
  const query = new URLSearchParams(params).toString();
  return `#/${screen}${query && `?${query}`}`;
}

const entry = () => window.history.state as { hasBack?: true; mark?: string } | null;

/** A mark on the present entry of the browser's history. Only Back, Forward and a reload meet it again. */
export const entryMark = () => entry()?.mark;

export function markEntry(mark: string): void {
  window.history.replaceState({ ...entry(), mark }, '');
}

export function go(hash: string): void {
  window.history.pushState({ hasBack: true }, '', hash);
  follow();
}

/** Goes back if this address was reached with `go`, and otherwise to the fallback. */
export function goBack(fallback: string): void {
  if (entry()?.hasBack) window.history.back();
  else redirect(fallback);
}

/** Changes the address without adding a step for the Back button. */
export function redirect(hash: string): void {
  window.history.replaceState(window.history.state, '', hash);
  follow();
}

/** Gives the present screen another address without starting it again, which would take the keys from a typist. */
export function relabel(hash: string): void {
  window.history.replaceState(window.history.state, '', hash);
  shown = window.location.hash;
}
