import { useEffect, useState } from 'react';
import type { Envelope, Listing, Shelf } from './shelf.ts';

/** A shelf's records, read again after each write and whenever the tab is returned to. */
export function useShelf<T extends Envelope>(shelf: Shelf<T>): Listing<T> | undefined {
  const [listing, setListing] = useState<Listing<T>>();
  useEffect(() => {
    let latest = 0;
    const refresh = () => {
      const ticket = ++latest;
      void shelf.list().then((listed) => {
        if (ticket === latest) setListing(listed);
      });
    };
    refresh();
    const unsubscribe = shelf.changes.subscribe(refresh);
    window.addEventListener('focus', refresh);
    return () => {
      latest++;
      unsubscribe();
      window.removeEventListener('focus', refresh);
    };
  }, [shelf]);
  return listing;
}
