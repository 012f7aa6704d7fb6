import { isWebAddress } from '../open/fetch-level.ts';

/** Discord's limit on a message, the lowest among the common chat programs. */
export const LONG_LINK = 2000;

export function isLoopback(address: string): boolean {
  return /^(localhost|.*\.localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)$/.test(new URL(address).hostname);
}

/** What the user typed as a full address, or null if it is not one. */
export function readAddress(typed: string): string | null {
  const trimmed = typed.trim();
  const address = /^[a-z][\w+.-]*:\/\//i.test(trimmed) ? trimmed : `https://${trimmed}`;
  return isWebAddress(address) && !/\s/.test(address) ? new URL(address).href : null;
}

export function baseOf(publicAddress: string): string {
  return readAddress(publicAddress) ?? window.location.origin + window.location.pathname;
}
