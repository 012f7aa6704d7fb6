import type { Level } from '@critical-mass/level';
import { Button } from '@critical-mass/ui/Button.tsx';
import { useEffect, useEffectEvent, useState } from 'react';
import { useWords } from '../words/workshop.ts';
import { generateRoom } from './generate-room.ts';
import type { Recipe } from './recipe.ts';

/** Generates a room for as long as it is mounted, and shows how far that has come. */
export function Making({ recipe, onMade }: { recipe: Recipe; onMade: (room: Level) => void }) {
  const { app, random } = useWords();
  const [share, setShare] = useState(0);
  const [hasFailed, setFailed] = useState(false);
  const deliver = useEffectEvent(onMade);
  useEffect(() => {
    if (hasFailed) return undefined;
    const leaving = new AbortController();
    const { signal } = leaving;
    generateRoom(recipe, { signal, onProgress: setShare }).then(
      (room) => deliver(room),
      () => {
        setShare(0);
        if (!signal.aborted) setFailed(true);
      },
    );
    return () => leaving.abort();
  }, [recipe, hasFailed]);
  return (
    <>
      <p role="status">{hasFailed ? random.failed : random.making}</p>
      {hasFailed ? (
        <Button label={app.tryAgain} onClick={() => setFailed(false)} />
      ) : (
        <progress aria-label={random.making} value={share} />
      )}
    </>
  );
}
