import type { Level } from '@critical-mass/level';
import { LinkButton } from '@critical-mass/ui/Button.tsx';
import { go, href } from '@critical-mass/ui/route.ts';
import { CalendarDays, Dices } from 'lucide-react';
import { useCallback, useMemo } from 'react';
import { DailyEnding } from '../daily/DailyEnding.tsx';
import { today } from '../daily/days.ts';
import type { DailyNote } from '../daily/escapes.ts';
import { PlayRoom } from '../play/PlayRoom.tsx';
import { useWords } from '../words/workshop.ts';
import { captionOf } from './caption.ts';
import type { Naming } from './naming.ts';
import { addressOf, dayOf, randomSeed, type Recipe } from './recipe.ts';

export function GeneratedRoom({ recipe, room }: { recipe: Recipe; room: Level }) {
  const words = useWords();
  const { daily, random } = words;
  const { seed, style } = recipe;
  const day = dayOf(recipe);
  // Without its idea, which a copy or a replay link would otherwise give away.
  const level = useMemo(
    () => ({ ...room, title: random.roomTitle(room.title, seed), idea: [] }),
    [room, random, seed],
  );
  const note = useCallback(
    (): { daily: DailyNote | null; generated: Naming } => ({
      daily: day === null ? null : { day, style, playedOn: today() },
      generated: { seed, title: room.title },
    }),
    [day, style, seed, room],
  );
  const common = { level, note, address: addressOf(recipe), caption: captionOf(recipe, words) };
  if (!day) {
    const another = () => go(addressOf({ ...recipe, seed: randomSeed() }));
    return <PlayRoom {...common} next={{ icon: Dices, label: random.another, onClick: another }} />;
  }
  const calendar = href('calendar', { date: day });
  return (
    <PlayRoom
      {...common}
      next={{ icon: CalendarDays, label: daily.calendar, onClick: () => go(calendar) }}
      daily={{
        link: <LinkButton icon={CalendarDays} show="shrinks" href={calendar} label={daily.calendar} />,
        Ending: DailyEnding,
      }}
    />
  );
}
