import { single } from '@critical-mass/level';
import type { Difficulty } from '@critical-mass/generator';
import { go } from '@critical-mass/ui/route.ts';
import { importRooms } from '../library/import-rooms.ts';
import { DifficultyChoice } from '../solver/DifficultyChoice.tsx';
import { generateRoom, randomSeed } from '../solver/random-room.ts';
import { toast } from '@critical-mass/ui/toast.ts';
import { useWords } from '../words/workshop.ts';

/** The random room opens as a new room, beside the present one. */
export function RandomRoomDialog({ onClose }: { onClose: () => void }) {
  const { solver } = useWords();
  async function make(difficulty: Difficulty) {
    onClose();
    try {
      const seed = randomSeed();
      const room = await generateRoom(seed, difficulty);
      go(await importRooms(single({ ...room, title: solver.generatedTitle(room.title, seed) })));
    } catch {
      toast(solver.crashed);
    }
  }
  return <DifficultyChoice onChoose={(difficulty) => void make(difficulty)} onClose={onClose} />;
}
