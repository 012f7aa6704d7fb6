import type { Kind } from '@critical-mass/core';
import { useDraggable } from '@dnd-kit/core';
import { useStore } from 'zustand';
import { useWords } from '../words/workshop.ts';
import type { Editor } from './model/editor.ts';
import { paletteOf, PieceImage, pieceName } from './pieces.tsx';
import { usesBrush } from './tools/index.ts';

/** A palette with more pieces has to scroll, and a finger cannot drag a piece out along the way that it scrolls. */
const MOST_UNSCROLLED = 12;

function Piece({
  editor,
  kinds,
  glyph,
  digit,
}: {
  editor: Editor;
  kinds: readonly Kind[];
  glyph: string;
  digit?: number;
}) {
  const words = useWords();
  const { listeners, setNodeRef } = useDraggable({ id: `palette ${glyph}`, data: { glyph } });
  const isChosen = useStore(editor.store, (state) => state.brush === glyph && usesBrush(state.tool));
  const name = pieceName(words, kinds, glyph);
  return (
    <button
      ref={setNodeRef}
      type="button"
      className="button quiet piece"
      aria-label={name}
      title={name}
      aria-pressed={isChosen}
      aria-keyshortcuts={digit?.toString()}
      onClick={() => editor.pick(glyph)}
      {...listeners}
    >
      <PieceImage kinds={kinds} glyph={glyph} size={32} />
      <span className="name">{name}</span>
      {digit !== undefined && <span className="mouse-only digit" data-digit={digit} />}
    </button>
  );
}

export function Palette({ editor }: { editor: Editor }) {
  const words = useWords();
  const kinds = useStore(editor.store, (state) => state.history.draft.kinds);
  const glyphs = paletteOf(kinds);
  return (
    <div
      className={glyphs.length > MOST_UNSCROLLED ? 'palette crowded' : 'palette'}
      role="group"
      aria-label={words.play.pieces}
    >
      {glyphs.map((glyph, index) => (
        <Piece key={glyph} {...{ editor, kinds, glyph }} digit={index < 10 ? (index + 1) % 10 : undefined} />
      ))}
    </div>
  );
}
