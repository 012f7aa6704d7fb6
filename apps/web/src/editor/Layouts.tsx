import { STANDARD_KINDS } from '@critical-mass/core';
import { newDraft, single } from '@critical-mass/level';
import { Button } from '@critical-mass/ui/Button.tsx';
import { Dialog } from '@critical-mass/ui/Dialog.tsx';
import { go } from '@critical-mass/ui/route.ts';
import { X } from 'lucide-react';
import { useState } from 'react';
import '../app/cards.css';
import { Thumbnail } from '@critical-mass/player/art/Thumbnail.tsx';
import { importRooms } from '../library/import-rooms.ts';
import { useWords } from '../words/workshop.ts';
import type { EditorState } from './model/editor.ts';
import { LAYOUTS, type LayoutId } from './model/layouts.ts';
import { useEditorState, useWorkbench } from './workbench.ts';

const PICTURES = Object.entries(LAYOUTS).map(([id, rows]) => ({
  id: id as LayoutId,
  rows,
  kinds: STANDARD_KINDS,
}));
const BLANK = newDraft().rows;

const isBlank = ({ history: { draft } }: EditorState) =>
  draft.rows.length === BLANK.length && draft.rows.every((row, top) => row === BLANK[top]);

/** A layout fills a blank room. It never covers a drawing, but opens beside it. */
function LayoutButtons({ size, onChosen }: { size: number; onChosen: () => void }) {
  const { names } = useWords().analysis.layouts;
  const { editor } = useWorkbench();
  function choose(rows: readonly string[]) {
    onChosen();
    if (isBlank(editor.state)) editor.apply({ rows });
    else void importRooms(single({ ...newDraft(), rows })).then(go);
  }
  return PICTURES.map((picture) => (
    <button key={picture.id} type="button" className="button pictured" onClick={() => choose(picture.rows)}>
      <Thumbnail picture={picture} size={size} />
      {names[picture.id]}
    </button>
  ));
}

export function LayoutsDialog({ onClose }: { onClose: () => void }) {
  const { layouts } = useWords().analysis;
  const fillsRoom = useEditorState(isBlank);
  return (
    <Dialog title={layouts.offer} onClose={onClose}>
      <LayoutButtons size={88} onChosen={onClose} />
      {!fillsRoom && <p className="soft">{layouts.opensBeside}</p>}
    </Dialog>
  );
}

/** Stands in the space beside a blank room, until something is drawn. */
export function LayoutOffer() {
  const { analysis, app } = useWords();
  const { lens } = useWorkbench();
  const [isClosed, setClosed] = useState(false);
  const isWanted = useEditorState(
    (state) => isBlank(state) && !state.panel && !state.camera && !state.gesture && state.tool !== 'select',
  );
  if (!isWanted || isClosed) return null;
  function close() {
    setClosed(true);
    lens.focus();
  }
  return (
    <section className="layout-offer" aria-label={analysis.layouts.offer}>
      <h2 className="plate">{analysis.layouts.offer}</h2>
      <Button icon={X} show="icon" tone="quiet" label={app.close} onClick={close} />
      <div className="layouts">
        <LayoutButtons size={44} onChosen={() => lens.focus()} />
      </div>
    </section>
  );
}
