import type { Game } from '@critical-mass/core';
import type { Draft, Level } from '@critical-mass/level';
import { Dialog } from '@critical-mass/ui/Dialog.tsx';
import { useState } from 'react';
import '../app/cards.css';
import { Thumbnail } from '@critical-mass/player/art/Thumbnail.tsx';
import { useWords } from '../words/workshop.ts';
import { roomAt } from './position.ts';

interface Props {
  level: Level;
  game: Game;
  onChoose: (draft: Draft) => void;
  onClose: () => void;
}

/** Asks, in the middle of a game, which room to copy into the editor. */
export default function CopyDialog({ level, game, onChoose, onClose }: Props) {
  const { app, copy } = useWords();
  const [{ draft, losses }] = useState(() => roomAt(level, game));
  return (
    <Dialog title={app.editCopy} onClose={onClose}>
      <button type="button" data-first className="button pictured" onClick={() => onChoose(level)}>
        <Thumbnail picture={level} size={88} />
        {copy.fromStart}
      </button>
      <button type="button" className="button pictured" onClick={() => onChoose(draft)}>
        <Thumbnail picture={draft} size={88} />
        <span>
          {copy.asItStands}{' '}
          <span className="soft">
            {[
              copy.startsWith(draft.rules.donuts, draft.rules.timeLimit),
              ...losses.map((loss) => copy.losses[loss]),
            ].join(' ')}
          </span>
        </span>
      </button>
    </Dialog>
  );
}
