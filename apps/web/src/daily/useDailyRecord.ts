import { useShelf } from '@critical-mass/storage/useShelf.ts';
import { useEffect, useMemo, useState } from 'react';
import { runs } from '../scores/runs.ts';
import { dailyEscapes, type DailyEscape, type DailyRoom } from './escapes.ts';
import { findOlderRooms } from './older-runs.ts';
import { streaksOf, type Streaks } from './streak.ts';

/** The player's escapes from daily rooms. They are worked out from the runs, so they follow other tabs and restores. */
export function useDailyRecord(): { escapes: DailyEscape[]; streaks: Streaks } {
  const records = useShelf(runs)?.records;
  const [olderRooms, setOlderRooms] = useState(new Map<string, DailyRoom>());
  useEffect(() => {
    let isWanted = true;
    findOlderRooms(records ?? []).then(
      (found) => isWanted && setOlderRooms(found),
      // The next reading of the runs looks again.
      () => undefined,
    );
    return () => {
      isWanted = false;
    };
  }, [records]);
  return useMemo(() => {
    const escapes = dailyEscapes(records ?? [], olderRooms);
    return { escapes, streaks: streaksOf(escapes) };
  }, [records, olderRooms]);
}
