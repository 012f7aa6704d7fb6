import {
  cellsWithin,
  DOOR,
  findCells,
  glyphAt,
  OUTER_WALL,
  sizeOfRows,
  type Kind,
  type Size,
} from '@critical-mass/core';
import { X } from 'lucide-react';
import { memo, useMemo } from 'react';
import { KindImage } from '@critical-mass/player/art/SpriteImage.tsx';
import { Board } from '@critical-mass/player/board/Board.tsx';
import { At, Drawing, Region } from '@critical-mass/player/board/marks.tsx';
import { Fuses } from '@critical-mass/player/view/Fuses.tsx';
import { useWords } from '../../words/workshop.ts';
import type { EditorState } from '../model/editor.ts';
import { kindWithGlyph } from '../pieces.tsx';
import { SolverMarks } from '../solving/SolverMarks.tsx';
import { useEditorState, useWorkbench } from '../workbench.ts';
import { cameraOf } from './lens.ts';
import { Rulers } from './Rulers.tsx';

/** The piece whose traits to show: the one being carried, or else the one under the cursor. */
function inspected({ history, gesture, cursor, pointing, preview }: EditorState): Kind | undefined {
  const { rows, kinds } = history.draft;
  const isCarrying = gesture?.effect.target !== undefined;
  if (!pointing || preview || (gesture && !isCarrying)) return undefined;
  const glyph = isCarrying ? gesture.stroke.glyph : glyphAt(rows, cursor);
  return glyph === OUTER_WALL ? undefined : kindWithGlyph(kinds, glyph);
}

const TraitCard = memo(function TraitCard({
  kind,
  kinds,
  corner,
}: {
  kind: Kind;
  kinds: readonly Kind[];
  corner: string;
}) {
  const { game } = useWords();
  const { editor } = useWorkbench();
  return (
    <div
      className={`trait-card ${corner}`}
      role="tooltip"
      data-once
      // It lies over cells, and a tap that closes it is not meant for them.
      onPointerDown={(event) => {
        event.stopPropagation();
        editor.cancel();
        editor.set({ pointing: null });
      }}
    >
      <X aria-hidden size={18} className="touch-only" />
      <strong className="cluster">
        <KindImage kind={kind} kinds={kinds} size={22} /> {game.kindName(kind)}
      </strong>
      {game.explainKind(kind, kinds).join(' ')}
    </div>
  );
});

export const RoomView = memo(function RoomView({ viewport }: { viewport: Size }) {
  const state = useEditorState((all) => all);
  const { history, gesture, cursor, pointing, mirror, highlight, preview, isMenuOpen } = state;
  const { kinds } = history.draft;
  const rows = preview?.rows ?? gesture?.effect.rows ?? history.draft.rows;
  const room = sizeOfRows(rows);
  const camera = cameraOf(state, viewport);
  const target = gesture?.effect.target;
  const selection = gesture?.effect.selection ?? state.selection;
  const kind = inspected(state);
  // In a moment of a solution the door may be gone, and its doorway shows.
  const drawn = preview?.game && history.draft.rows;
  const exits = useMemo(() => drawn && findCells(drawn, (glyph) => glyph === DOOR), [drawn]);
  const isLow = camera.top + cursor.y * camera.cell > viewport.height / 2;
  const isRight = camera.left + cursor.x * camera.cell > viewport.width / 2;
  return (
    <>
      <Board picture={{ rows, kinds, exits }} camera={camera} viewport={viewport}>
        {preview ? preview.game && <Fuses game={preview.game} /> : <SolverMarks />}
        {kind?.strength && (
          <Region className="blast" cells={cellsWithin(room, target ?? cursor, kind.strength)} />
        )}
        <Region className="highlight" cells={preview?.cells ?? highlight} />
        <Drawing className="mirror-lines">
          {mirror.leftRight && <path d={`M${room.width / 2} 0V${room.height}`} />}
          {mirror.topBottom && <path d={`M0 ${room.height / 2}H${room.width}`} />}
        </Drawing>
        {selection && <At cell={selection} className="selection" />}
        {target ? (
          <At cell={target} className="target" />
        ) : (
          (pointing ?? isMenuOpen) && <At cell={cursor} className="cursor" />
        )}
      </Board>
      <Rulers room={room} camera={camera} viewport={viewport} cursor={pointing ? cursor : null} />
      {kind && (
        <TraitCard
          kind={kind}
          kinds={kinds}
          corner={`${isLow ? 'top' : 'bottom'} ${isRight ? 'left' : 'right'}`}
        />
      )}
    </>
  );
});
