import type { Level } from '@critical-mass/level';
import type { Difficulty } from '@critical-mass/generator';
import { Dices } from 'lucide-react';
import { useEffect, useState } from 'react';
import { Notice } from '../app/Notice.tsx';
import { go, href, type Route } from '@critical-mass/ui/route.ts';
import { dailyRecipe, DIFFICULTIES, generateRoom, randomSeed } from '../solver/random-room.ts';
import { Button } from '@critical-mass/ui/Button.tsx';
import { useWords } from '../words/words.ts';
import { dayOf } from './daily.ts';
import { PlayRoom } from './PlayRoom.tsx';

function recipeOf({ screen, params }: Route): { seed: number; difficulty: Difficulty } {
  if (screen === 'daily') return dailyRecipe(new Date());
  const seed = /^\d{1,15}$/.exec(params.get('seed') ?? '')?.[0];
  return {
    seed: seed ? Number(seed) : randomSeed(),
    difficulty: DIFFICULTIES.find((each) => each === params.get('difficulty')) ?? 'easy',
  };
}

/** The daily room, or the random one whose seed is in the address. */
export default function RandomRoute({ route }: { route: Route }) {
  const { solver, app } = useWords();
  const [{ seed, difficulty }] = useState(() => recipeOf(route));
  const [room, setRoom] = useState<Level | 'making' | 'crashed'>('making');
  const isMaking = room === 'making';
  useEffect(() => {
    if (isMaking) generateRoom(seed, difficulty).then(setRoom, () => setRoom('crashed'));
  }, [seed, difficulty, isMaking]);
  const day = dayOf(seed, difficulty);
  const title = day ? solver.dailyRoom : solver.randomRoom;
  if (typeof room === 'string') {
    return (
      <Notice title={title}>
        <p role="status">{isMaking ? solver.making : solver.crashed}</p>
        {!isMaking && <Button label={app.tryAgain} onClick={() => setRoom('making')} />}
      </Notice>
    );
  }
  const another = () => go(href('random', { seed: String(randomSeed()), difficulty }));
  return (
    <PlayRoom
      level={{ ...room, title: solver.generatedTitle(room.title, seed) }}
      address={href('random', { seed: String(seed), difficulty })}
      caption={`${title} · ${day && route.screen !== 'daily' ? app.date(day.getTime()) : solver.difficulties[difficulty]}`}
      next={{ icon: Dices, label: solver.anotherRoom, onClick: another }}
    />
  );
}
