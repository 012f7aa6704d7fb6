import { LinkButton } from '@critical-mass/ui/Button.tsx';
import { href } from '@critical-mass/ui/route.ts';
import { CalendarDays, Flame, Sunrise } from 'lucide-react';
import { currentStreak } from '../daily/streak.ts';
import { useDailyRecord } from '../daily/useDailyRecord.ts';
import { useToday } from '../daily/useToday.ts';
import { dailyAddress } from '../random/recipe.ts';
import { useWords } from '../words/workshop.ts';
import { TileFace } from './TileFace.tsx';

/** Today's room in one tap, and the calendar beside it. */
export function DailyTile() {
  const { daily, home } = useWords();
  const today = useToday();
  const { streaks } = useDailyRecord();
  const streak = currentStreak(streaks, today);
  const standing = `${daily.streak(streak)}. ${streaks.has(today) ? daily.doneToday : daily.dueToday}`;
  return (
    <div className="daily-tile">
      <a className="button tile" href={dailyAddress(today)}>
        <TileFace
          icon={streak ? Flame : Sunrise}
          title={daily.title}
          line={streak ? standing : home.lines.daily}
        />
      </a>
      <LinkButton
        icon={CalendarDays}
        className="to-calendar"
        href={href('calendar')}
        label={daily.calendar}
      />
    </div>
  );
}
