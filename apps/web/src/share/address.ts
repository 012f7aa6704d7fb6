import { useSettings } from '@critical-mass/ui/settings.ts';
import { IS_FILE } from '../app/edition.ts';
import { ownLink } from '../file/own-link.ts';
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

/** Where links lead: to the designer's app from a one-file player, and else to the public address or this page. */
export function useBase(): string {
  const publicAddress = useSettings((settings) => settings.publicAddress);
  if (IS_FILE) return ownLink().replace(/#.*/, '');
  return readAddress(publicAddress) ?? window.location.origin + window.location.pathname;
}
