import type { Player } from '@critical-mass/player/player.ts';
import { runOf } from '../scores/runs.ts';
import { ShareResult } from './ShareResult.tsx';
import { useDailyRecord } from './useDailyRecord.ts';

/** The line to share for the escape that is on show. */
export function DailyEnding({ player }: { player: Player }) {
  const { escapes, streaks } = useDailyRecord();
  const own = runOf(player);
  const escape = escapes.find(({ run }) => run.id === own?.id);
  return escape && <ShareResult escape={escape} streaks={streaks} />;
}
