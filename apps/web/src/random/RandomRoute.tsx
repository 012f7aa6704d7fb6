import { LinkButton } from '@critical-mass/ui/Button.tsx';
import { href, redirect, type Route } from '@critical-mass/ui/route.ts';
import { Play } from 'lucide-react';
import { useEffect, useState } from 'react';
import { Notice } from '../app/Notice.tsx';
import { CalendarScreen } from '../daily/CalendarScreen.tsx';
import { addDays, today } from '../daily/days.ts';
import { useToday } from '../daily/useToday.ts';
import { listGames } from '../home/games.ts';
import { useWords } from '../words/workshop.ts';
import { captionOf } from './caption.ts';
import { GeneratedRoom } from './GeneratedRoom.tsx';
import { Making } from './Making.tsx';
import {
  addressOf,
  dailyAddress,
  dayOf,
  randomSeed,
  recipeAt,
  STYLES,
  wishesOf,
  type Recipe,
} from './recipe.ts';
import { cachedRoom, cacheRoom } from './room-cache.ts';

/** Where an address that names no room leads. */
function destinationOf({ screen, hash }: Route): string {
  const { difficulty, style } = wishesOf(hash);
  if (screen === 'random') return addressOf({ seed: randomSeed(), difficulty, style: style ?? 'puzzle' });
  // A tab or bookmark from before there were styles must find its game again.
  const todays = STYLES.map((each) => dailyAddress(today(), each));
  const game = listGames().find(
    ({ record, isRemoved }) => !isRemoved && todays.includes(record.address ?? ''),
  );
  return (style ? undefined : game?.record.address) ?? dailyAddress(today(), style);
}

function RecipeScreen({ recipe }: { recipe: Recipe }) {
  const words = useWords();
  const { app, daily } = words;
  const [room, setRoom] = useState(() => cachedRoom(recipe));
  const [day, now] = [dayOf(recipe), useToday()];
  if (room) return <GeneratedRoom recipe={recipe} room={room} />;
  // Tomorrow's room may come from a friend for whom it is today's. Classic addresses have always opened.
  const isEarly = recipe.style === 'puzzle' && day !== null && day > addDays(now, 1);
  return (
    <Notice title={captionOf(recipe, words)}>
      {isEarly ? (
        <>
          <p>{daily.early}</p>
          <LinkButton icon={Play} tone="primary" href={dailyAddress(now)} label={daily.playToday} />
        </>
      ) : (
        <>
          <Making
            recipe={recipe}
            onMade={(made) => {
              cacheRoom(recipe, made);
              setRoom(made);
            }}
          />
          <div className="cluster">
            <LinkButton href={href('')} label={app.cancel} />
          </div>
        </>
      )}
    </Notice>
  );
}

/** A daily or random room. The address always comes to name it, so a reload keeps it, past midnight too. */
function RoomRoute({ route }: { route: Route }) {
  const [recipe] = useState(() => recipeAt(route.hash));
  useEffect(() => {
    if (!recipe) redirect(destinationOf(route));
  }, [recipe, route]);
  return recipe && <RecipeScreen recipe={recipe} />;
}

/** The calendar loads with the rooms, since each further file adds its name to the script that a shared link needs. */
export default function RandomRoute({ route }: { route: Route }) {
  return route.screen === 'calendar' ? <CalendarScreen route={route} /> : <RoomRoute route={route} />;
}
