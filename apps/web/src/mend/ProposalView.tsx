import type { Proposal } from '@critical-mass/level';
import { Thumbnail } from '@critical-mass/player/art/Thumbnail.tsx';
import { useWords } from '../words/workshop.ts';
import { GuessList } from './GuessList.tsx';
import './mend.css';

const MOST_PICTURES = 3;

/** The rooms that would open, and how they differ from their text. */
export function ProposalView({ proposal: { content, guesses } }: { proposal: Proposal }) {
  const { app, library } = useWords();
  const { pack, levels } = content;
  return (
    <>
      {guesses.length > 0 && <GuessList guesses={guesses} />}
      <ul className="plain-list previews">
        {levels.slice(0, MOST_PICTURES).map((level, index) => (
          <li key={index} className="soft">
            <Thumbnail picture={level} size={96} isTight />
            <p>{level.title || app.untitled}</p>
          </li>
        ))}
      </ul>
      {pack && (
        <p className="soft">
          {pack.title || app.untitledPack} · {library.roomCount(levels.length)}
        </p>
      )}
    </>
  );
}
