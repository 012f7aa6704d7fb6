import { Button } from '@critical-mass/ui/Button.tsx';
import { ChevronLeft, ChevronRight, Flame } from 'lucide-react';
import { useId, useRef, type KeyboardEvent } from 'react';
import { flushSync } from 'react-dom';
import { Stars } from '../scores/Stars.tsx';
import { useWords } from '../words/workshop.ts';
import { addDays, addMonths, dateOf, monthOf, startOfWeek, WEEK, weeksAround, type Day } from './days.ts';
import type { DailyEscape } from './escapes.ts';
import { useCalendarLocale } from './locale.ts';
import type { Streaks } from './streak.ts';

/** The keys of a date picker, in the ARIA Authoring Practices. */
const KEYS: Partial<Record<string, (day: Day, firstWeekday: number) => Day>> = {
  ArrowLeft: (day) => addDays(day, -1),
  ArrowRight: (day) => addDays(day, 1),
  ArrowUp: (day) => addDays(day, -WEEK),
  ArrowDown: (day) => addDays(day, WEEK),
  Home: startOfWeek,
  End: (day, firstWeekday) => addDays(startOfWeek(day, firstWeekday), WEEK - 1),
  PageUp: (day) => addMonths(day, -1),
  PageDown: (day) => addMonths(day, 1),
};

interface Props {
  chosen: Day;
  today: Day;
  escapes: readonly DailyEscape[];
  streaks: Streaks;
  /** The day may be in the future. */
  onChoose: (day: Day) => void;
}

/** The month of the chosen day. */
export function Month({ chosen, today, escapes, streaks, onChoose }: Props) {
  const { daily, scores } = useWords();
  const { locale, firstWeekday } = useCalendarLocale();
  const headingId = useId();
  const chosenButton = useRef<HTMLButtonElement>(null);
  const weeks = weeksAround(chosen, firstWeekday);
  const format = (day: Day, options: Intl.DateTimeFormatOptions) =>
    dateOf(day).toLocaleDateString(locale, { ...options, timeZone: 'UTC' });

  function move(event: KeyboardEvent) {
    const next = KEYS[event.key]?.(chosen, firstWeekday);
    if (!next || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    flushSync(() => onChoose(next));
    chosenButton.current?.focus();
  }

  function dayButton(day: Day) {
    const stars = escapes.find((escape) => escape.day === day)?.stars;
    const label = [
      format(day, { dateStyle: 'full' }),
      day <= today && (stars ? scores.stars(stars) : daily.notEscaped),
      streaks.has(day) && daily.onItsDay,
    ];
    return (
      <button
        type="button"
        ref={day === chosen ? chosenButton : undefined}
        className={`day ${stars ? 'escaped' : ''}`}
        disabled={day > today}
        tabIndex={day === chosen ? 0 : -1}
        aria-label={label.filter(Boolean).join('. ')}
        aria-current={day === today ? 'date' : undefined}
        onClick={() => onChoose(day)}
        onKeyDown={move}
      >
        <span className="day-number">
          {dateOf(day).getUTCDate()}
          {streaks.has(day) && <Flame size={12} aria-hidden />}
        </span>
        {stars && <Stars count={stars} size={12} />}
      </button>
    );
  }

  const isLatest = monthOf(chosen) === monthOf(today);
  return (
    <section className="card stack month">
      <div className="cluster">
        <Button
          icon={ChevronLeft}
          show="icon"
          label={daily.previousMonth}
          onClick={() => onChoose(addMonths(chosen, -1))}
        />
        <h2 id={headingId} className="grow" aria-live="polite">
          {format(chosen, { month: 'long', year: 'numeric' })}
        </h2>
        <Button
          icon={ChevronRight}
          show="icon"
          label={daily.nextMonth}
          aria-disabled={isLatest}
          onClick={() => isLatest || onChoose(addMonths(chosen, 1))}
        />
      </div>
      <table role="grid" aria-labelledby={headingId}>
        <thead>
          <tr>
            {weeks[0]?.map((day) => (
              <th key={day} scope="col" className="plate" abbr={format(day, { weekday: 'long' })}>
                {format(day, { weekday: 'short' })}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeks.map((week) => (
            <tr key={week[0]}>
              {week.map((day) => (
                <td key={day} role="gridcell" aria-selected={day === chosen}>
                  {monthOf(day) === monthOf(chosen) && dayButton(day)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
