import { href, relabel, type Route } from '@critical-mass/ui/route.ts';
import { Flame } from 'lucide-react';
import { useState } from 'react';
import { Scroller } from '../app/Scroller.tsx';
import { TopBar } from '../app/TopBar.tsx';
import { useWords } from '../words/workshop.ts';
import './calendar.css';
import { DayCard } from './DayCard.tsx';
import { readDay } from './days.ts';
import { Month } from './Month.tsx';
import { bestStreak, currentStreak } from './streak.ts';
import { useDailyRecord } from './useDailyRecord.ts';
import { useToday } from './useToday.ts';

export function CalendarScreen({ route }: { route: Route }) {
  const { daily } = useWords();
  const today = useToday();
  const record = useDailyRecord();
  const [wanted, setWanted] = useState(() => readDay(route.params.get('date')));
  const chosen = wanted && wanted < today ? wanted : today;
  // Back from a room comes to the same day. Browsers limit how often an address may change, so not at each choice.
  const remember = () => relabel(href('calendar', { date: chosen }));
  const figures = [
    [daily.currentStreak, currentStreak(record.streaks, today)],
    [daily.bestStreak, bestStreak(record.streaks)],
  ] as const;
  return (
    <div className="screen">
      <TopBar title={daily.calendar} caption={daily.title} />
      <Scroller>
        <div className="page calendar">
          <section className="card streaks">
            <Flame size={32} aria-hidden />
            <dl>
              {figures.map(([label, count]) => (
                <div key={label}>
                  <dt className="plate">{label}</dt>
                  <dd>{daily.days(count)}</dd>
                </div>
              ))}
            </dl>
            <p className="soft">{daily.streakRule}</p>
          </section>
          <Month
            {...record}
            chosen={chosen}
            today={today}
            onChoose={(day) => setWanted(day < today ? day : today)}
          />
          <DayCard key={chosen} {...record} day={chosen} onLeave={remember} />
        </div>
      </Scroller>
    </div>
  );
}
