import { glyphAt } from '@critical-mass/core';
import { CircleAlert, CircleCheck, TriangleAlert, X } from 'lucide-react';
import { Button } from '@critical-mass/ui/Button.tsx';
import { BackupHint } from '../library/BackupAdvice.tsx';
import { useWords, type Words } from '../words/workshop.ts';
import type { EditorState } from './model/editor.ts';
import { PausedBar } from './PausedBar.tsx';
import { pieceName } from './pieces.tsx';
import { IdeaBadge, SolverBadge } from './solving/SolverBadge.tsx';
import { usesBrush } from './tools/index.ts';
import { useEditorState, useReport, useWorkbench } from './workbench.ts';

/** One sentence or two that tell a screen reader where the cursor is and what has just happened. */
function announcement(words: Words, state: EditorState): string {
  const { editor } = words;
  const { history, gesture, cursor, deed, note, tool, brush } = state;
  const { rows, kinds } = history.draft;
  const selection = gesture?.effect.selection ?? state.selection;
  const name = (glyph?: string) => pieceName(words, kinds, glyph);
  const here = editor.say.cell(name(glyphAt(rows, cursor)), cursor);
  if (deed?.type === 'chosen') {
    return tool === 'place' ? '' : `${editor.actions[tool]}${usesBrush(tool) ? `, ${name(brush)}` : ''}.`;
  }
  // Hovering with a mouse is not worth speaking.
  if (!deed && !note && !gesture && state.pointing !== 'keys') return '';
  const isCarrying = gesture?.tool === 'move' || gesture?.tool === 'place';
  return [
    deed && editor.say[deed.type],
    note && editor.notes[note],
    here,
    gesture &&
      (isCarrying
        ? editor.say.carrying(name(gesture.stroke.glyph))
        : editor.say.drawingFrom(gesture.stroke.from)),
    selection && editor.say.selected(selection),
  ]
    .filter(Boolean)
    .join(' ');
}

function Cursor() {
  const words = useWords();
  const { x, y } = useEditorState((state) => state.cursor);
  const spoken = useEditorState((state) => announcement(words, state));
  return (
    <>
      <span className="coordinates" data-testid="cursor">
        ({x},{y})
      </span>
      <span className="spoken" role="status" data-testid="announcer">
        {spoken}
      </span>
    </>
  );
}

/** Says over the room why an edit was held back, or what is shown in its place. */
export function NoteBubble() {
  const { editor, analysis } = useWords();
  const workbench = useWorkbench();
  const caption = useEditorState((state) => state.preview?.caption);
  const coversCells = useEditorState(({ preview }) =>
    preview?.cells.some(({ y }) => y <= preview.rows.length / 4),
  );
  const note = useEditorState((state) => state.gesture?.effect.note ?? state.note);
  if (caption) {
    return (
      <div className={`note notice preview-note ${coversCells ? 'low' : ''}`}>
        <p role="status">{caption}</p>
        <Button
          icon={X}
          show="icon"
          tone="quiet"
          label={analysis.backToRoom}
          onClick={() => workbench.editor.set({ preview: null })}
        />
      </div>
    );
  }
  return (
    note && (
      <p className="note notice" data-once onPointerDown={() => workbench.editor.set({ note: null })}>
        {editor.notes[note]}
      </p>
    )
  );
}

function Tip() {
  const { editor } = useWords();
  const tool = useEditorState(({ gesture, tool }) =>
    gesture?.by === 'held' && tool === 'move' ? 'place' : tool,
  );
  return <span className="tip">{editor.tips[tool]}</span>;
}

function ProblemCount() {
  const words = useWords();
  const { editor } = useWorkbench();
  const { errors, warnings } = useReport();
  const unapplied = Number(useEditorState((state) => state.unapplied !== null));
  const [icon, tone] =
    errors.length > 0
      ? [CircleAlert, 'bad']
      : warnings.length + unapplied > 0
        ? [TriangleAlert, 'warn']
        : [CircleCheck, 'good'];
  return (
    <Button
      icon={icon}
      tone="quiet"
      show="shrinks"
      className={`verdict ${tone}`}
      label={words.editor.problemCount(errors.length + warnings.length + unapplied)}
      onClick={() => editor.set({ panel: editor.state.panel === 'problems' ? null : 'problems' })}
    />
  );
}

export function StatusBar() {
  return (
    <div className="status">
      <PausedBar />
      <div className="status-bar">
        <Cursor />
        <Tip />
        <SolverBadge />
        <IdeaBadge />
        <BackupHint />
        <ProblemCount />
      </div>
    </div>
  );
}
