import { single, type Level } from '@critical-mass/level';
import { go } from '@critical-mass/ui/route.ts';
import { useState } from 'react';
import { importRooms } from '../library/import-rooms.ts';
import { Making } from '../random/Making.tsx';
import type { Recipe } from '../random/recipe.ts';
import { RoomChoice } from '../random/RoomChoice.tsx';
import { useWords } from '../words/workshop.ts';

/** The random room opens as a new room, beside the present one. */
export function RandomRoomDialog({ onClose }: { onClose: () => void }) {
  const { random } = useWords();
  const [recipe, setRecipe] = useState<Recipe>();
  async function open(room: Level, seed: number) {
    onClose();
    go(await importRooms(single({ ...room, title: random.roomTitle(room.title, seed) })));
  }
  return (
    <RoomChoice chosen={recipe} onChoose={setRecipe} onClose={onClose}>
      <div className="stack making-place">
        {recipe && (
          <Making key={recipe.seed} recipe={recipe} onMade={(room) => void open(room, recipe.seed)} />
        )}
      </div>
    </RoomChoice>
  );
}
