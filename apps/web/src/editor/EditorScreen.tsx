import { LIMITS, single } from '@critical-mass/level';
import { Check, Download, LoaderCircle } from 'lucide-react';
import { useEffect, useLayoutEffect, useMemo } from 'react';
import { useStore } from 'zustand';
import { useRescue } from '../app/rescue.ts';
import { TopBar } from '../app/TopBar.tsx';
import ShareDialog from '../share/ShareDialog.tsx';
import { Button } from '@critical-mass/ui/Button.tsx';
import { useWords } from '../words/workshop.ts';
import { ActionButton } from './actions/ActionButton.tsx';
import { HelpDialog } from './actions/HelpDialog.tsx';
import { useEditorKeys } from './actions/keys.ts';
import { downloadDraft } from './download-draft.ts';
import './editor.css';
import './small-screens.css';
import { LayoutOffer, LayoutsDialog } from './Layouts.tsx';
import type { OpenRoom } from './open-rooms.ts';
import { Palette } from './Palette.tsx';
import { Panel } from './panels/Panel.tsx';
import { ResizeDialog } from './panels/ResizeDialog.tsx';
import { RandomRoomDialog } from './RandomRoomDialog.tsx';
import { DragLayer } from './stage/DragLayer.tsx';
import { Lens } from './stage/lens.ts';
import { Stage } from './stage/Stage.tsx';
import { NoteBubble, StatusBar } from './StatusBar.tsx';
import { SelectionBar, Toolbar } from './Toolbar.tsx';
import { useEditorState, useWorkbench, WorkbenchContext } from './workbench.ts';

function SaveLamp({ room }: { room: OpenRoom }) {
  const { library } = useWords();
  const state = useStore(room.editing.state, ({ save }) => save);
  if (state === 'failed') {
    return (
      <Button
        icon={Download}
        show="shrinks"
        className="unsaved"
        label={library.saveStates.failed}
        onClick={() => room.download()}
      />
    );
  }
  return (
    <span className={`save-lamp ${state}`} title={library.whereRoomsLive} data-testid="save-state">
      {state === 'saving' ? (
        <LoaderCircle aria-hidden size={16} />
      ) : (
        state === 'saved' && <Check aria-hidden size={16} />
      )}
      <span className="save-text">{library.saveStates[state]}</span>
    </span>
  );
}

function Heading({ room }: { room: OpenRoom }) {
  const { app, forms } = useWords();
  const { editor, lens } = useWorkbench();
  const title = useEditorState((state) => state.history.draft.title);
  const field = (
    <input
      className="title-field"
      aria-label={forms.roomTitle}
      placeholder={app.untitled}
      maxLength={LIMITS.title}
      value={title}
      onChange={({ target }) => editor.edit({ title: target.value }, { typingIn: 'title' })}
      onKeyDown={({ key }) => {
        if (key === 'Enter' || key === 'Escape') setTimeout(() => lens.focus());
      }}
    />
  );
  return (
    <TopBar title={title || app.untitled} heading={field}>
      <SaveLamp room={room} />
      <ActionButton id="undo" />
      <ActionButton id="redo" />
      <ActionButton id="share" show="shrinks" tone="plain" />
      <ActionButton id="test" show="shrinks" tone="primary" />
    </TopBar>
  );
}

function Dialogs({ room }: { room: OpenRoom }) {
  const { editor, study } = useWorkbench();
  const dialog = useEditorState((state) => state.dialog);
  const hasUnappliedText = useEditorState((state) => state.unapplied !== null);
  // What is shared must follow a change from elsewhere.
  useStore(room.editing.state, (state) => state.followed);
  const onClose = () => editor.set({ dialog: null });
  if (dialog === 'share')
    return (
      <ShareDialog
        content={single(study.shareable())}
        hasUnappliedText={hasUnappliedText}
        onClose={onClose}
      />
    );
  if (dialog === 'random') return <RandomRoomDialog onClose={onClose} />;
  if (dialog === 'layouts') return <LayoutsDialog onClose={onClose} />;
  if (dialog === 'resize') return <ResizeDialog onClose={onClose} />;
  return dialog === 'help' && <HelpDialog onClose={onClose} />;
}

export function EditorScreen({ room }: { room: OpenRoom }) {
  const { editor, analysis, study } = room;
  const workbench = useMemo(
    () => ({ editor, analysis, study, lens: new Lens(editor) }),
    [editor, analysis, study],
  );
  const { lens } = workbench;
  useEditorKeys(editor, lens);
  // Before the first paint, so that an answer about an earlier room is never shown.
  useLayoutEffect(() => analysis.watch(), [analysis]);
  useLayoutEffect(() => study.watch(), [study]);
  useEffect(() => {
    lens.focus();
    useRescue.setState({ download: () => downloadDraft(editor) });
    return () => editor.set({ dialog: null, gesture: null, isMenuOpen: false });
  }, [editor, lens]);
  return (
    <WorkbenchContext value={workbench}>
      <div className="screen" onBlur={() => editor.stopTyping()}>
        <Heading room={room} />
        <main className="editor">
          <DragLayer editor={editor} lens={lens}>
            <Toolbar />
            <Palette editor={editor} />
            <Stage editor={editor} lens={lens} />
          </DragLayer>
          <LayoutOffer />
          <SelectionBar />
          <NoteBubble />
          <StatusBar />
          <Panel />
        </main>
        <Dialogs room={room} />
      </div>
    </WorkbenchContext>
  );
}
