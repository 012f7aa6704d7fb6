import type { Difficulty } from '@critical-mass/generator';
import { Dialog } from '@critical-mass/ui/Dialog.tsx';
import { useWords } from '../words/words.ts';
import { DIFFICULTIES } from './random-room.ts';

export function DifficultyChoice({
  onChoose,
  onClose,
}: {
  onChoose: (difficulty: Difficulty) => void;
  onClose: () => void;
}) {
  const { solver } = useWords();
  return (
    <Dialog title={solver.randomRoom} onClose={onClose}>
      {DIFFICULTIES.map((difficulty) => (
        <button key={difficulty} type="button" className="button choice" onClick={() => onChoose(difficulty)}>
          {solver.difficulties[difficulty]} <span className="soft">{solver.needs[difficulty]}</span>
        </button>
      ))}
    </Dialog>
  );
}
