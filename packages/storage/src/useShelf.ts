import { useEffect, useState } from 'react';
import { sameStamp, type Envelope, type Listing, type Shelf } from './shelf.ts';
import { watch } from './watch.ts';

/** An unchanged record stays the same object, so that whatever was worked out or painted from it is kept. */
function reusing<T extends Envelope>(old: Listing<T> | undefined, listed: Listing<T>): Listing<T> {
  const known = new Map(old?.records.map((record) => [record.id, record]));
  const records = listed.records.map((record) => {
    const twin = known.get(record.id);
    const isSame =
      twin?.updatedAt === record.updatedAt && twin.deletedAt === record.deletedAt && sameStamp(twin, record);
    return isSame ? twin : record;
  });
  return { ...listed, records };
}

/** A shelf's records, kept up to date. */
export function useShelf<T extends Envelope>(shelf: Shelf<T>): Listing<T> | undefined {
  const [listing, setListing] = useState<Listing<T>>();
  useEffect(
    () => watch(shelf, () => shelf.list().then((listed) => setListing((old) => reusing(old, listed)))),
    [shelf],
  );
  return listing;
}
