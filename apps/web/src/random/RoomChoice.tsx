import type { Style } from '@critical-mass/generator';
import { Dialog } from '@critical-mass/ui/Dialog.tsx';
import { useState, type ReactNode } from 'react';
import { useWords } from '../words/workshop.ts';
import { DIFFICULTIES, randomSeed, STYLES, type Recipe } from './recipe.ts';

interface Props {
  /** The choice that is being acted on. Pressing it again does nothing. */
  chosen?: Recipe;
  onChoose: (recipe: Recipe) => void;
  onClose: () => void;
  children?: ReactNode;
}

/** Asks what sort of random room is wanted. */
export function RoomChoice({ chosen, onChoose, onClose, children }: Props) {
  const { random } = useWords();
  const [style, setStyle] = useState<Style>('puzzle');
  return (
    <Dialog title={random.title} onClose={onClose}>
      <div className="styles" role="radiogroup" aria-label={random.style}>
        {STYLES.map((each) => (
          <label key={each} className="check">
            <input type="radio" name="style" checked={each === style} onChange={() => setStyle(each)} />
            <span>
              {random.styles[each]} <span className="soft">{random.looks[each]}</span>
            </span>
          </label>
        ))}
      </div>
      {DIFFICULTIES.map((difficulty) => {
        const isChosen = chosen?.style === style && chosen.difficulty === difficulty;
        return (
          <button
            key={difficulty}
            type="button"
            className="button choice"
            aria-disabled={isChosen}
            onClick={() => isChosen || onChoose({ seed: randomSeed(), difficulty, style })}
          >
            {random.difficulties[difficulty]} <span className="soft">{random.needs[style][difficulty]}</span>
          </button>
        );
      })}
      {children}
    </Dialog>
  );
}
