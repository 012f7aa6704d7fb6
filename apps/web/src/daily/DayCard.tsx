import { LinkButton } from '@critical-mass/ui/Button.tsx';
import { Play } from 'lucide-react';
import { useGames } from '../home/useGames.ts';
import { dailyAddress, dailyRecipe, STYLES } from '../random/recipe.ts';
import { Stars } from '../scores/Stars.tsx';
import { useWords } from '../words/workshop.ts';
import { dateOf, type Day } from './days.ts';
import type { DailyEscape } from './escapes.ts';
import { useCalendarLocale } from './locale.ts';
import { ShareResult } from './ShareResult.tsx';
import type { Streaks } from './streak.ts';

interface Props {
  day: Day;
  escapes: readonly DailyEscape[];
  streaks: Streaks;
  onLeave: () => void;
}

/** A day's two rooms, and how each went. */
export function DayCard({ day, escapes, streaks, onLeave }: Props) {
  const { daily, home, random, scores, play } = useWords();
  const { locale } = useCalendarLocale();
  const games = useGames();
  const own = escapes.filter((escape) => escape.day === day);
  const bests = STYLES.map((style) => ({ style, best: own.find((escape) => escape.style === style) }));
  const shared = bests.find(({ best }) => best)?.best;
  return (
    <section className="card stack day-card">
      <div>
        <p className="plate">{random.difficulties[dailyRecipe(day, 'puzzle').difficulty]}</p>
        <h2>{dateOf(day).toLocaleDateString(locale, { dateStyle: 'full', timeZone: 'UTC' })}</h2>
      </div>
      {bests.map(({ style, best }) => {
        const address = dailyAddress(day, style);
        const isBegun = games.some(({ record, isRemoved }) => !isRemoved && record.address === address);
        return (
          <div key={style} className="cluster" role="group" aria-label={random.styles[style]}>
            <div className="grow">
              <h3>
                {random.styles[style]} {best && <Stars count={best.stars} size={16} />}
              </h3>
              <p className="soft">
                {best ? daily.result(best.run.time, best.par) : random.looks[style]}
                {best?.run.isHinted && ` · ${scores.hinted}`}
              </p>
            </div>
            <LinkButton
              icon={Play}
              tone={style === 'puzzle' ? 'primary' : 'plain'}
              href={address}
              onClick={onLeave}
              label={isBegun ? scores.carryOn : best ? play.again : home.play}
            />
          </div>
        );
      })}
      {shared && <ShareResult escape={shared} streaks={streaks} />}
    </section>
  );
}
