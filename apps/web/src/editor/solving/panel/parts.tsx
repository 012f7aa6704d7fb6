import type { Command } from '@critical-mass/core';
import { Button } from '@critical-mass/ui/Button.tsx';
import { ChevronRight, Eye, Hourglass } from 'lucide-react';
import { useEffect, type ComponentProps, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { JobName } from '../../../solver/jobs.ts';
import { useWords } from '../../../words/workshop.ts';
import type { Preview } from '../../model/editor.ts';
import { startTest } from '../../test-run.ts';
import { useEditorState, useStudy, useWorkbench } from '../../workbench.ts';
import { isBusy } from '../agenda.ts';

export type FoldId = 'suggestions' | 'ways' | 'solutions' | 'layers';

/** For a control that is about to go, so that the keyboard keeps its place. */
export function focusPanel(): HTMLElement | null {
  const panel = document.querySelector<HTMLElement>('.panel-solver');
  panel?.focus();
  return panel;
}

/** A part of the panel that is out of the way, and asks nothing of the solver, until it is opened. */
export function Fold({ id, children }: { id: FoldId; children: ReactNode }) {
  const { title } = useWords().analysis[id];
  const { study } = useWorkbench();
  const isOpen = useStudy(({ wishes }) => wishes[id]);
  return (
    <section className="fold" id={`fold-${id}`} aria-label={title}>
      <h2>
        <button type="button" aria-expanded={isOpen} onClick={() => study.wish({ [id]: !isOpen })}>
          <ChevronRight aria-hidden size={18} />
          {title}
        </button>
      </h2>
      {isOpen && <div className="stack">{children}</div>}
    </section>
  );
}

export function WatchButton({
  commands,
  skips,
  ...look
}: { commands: readonly Command[]; skips?: string } & Partial<ComponentProps<typeof Button>>) {
  const { solver } = useWords();
  const { editor } = useWorkbench();
  return (
    <Button
      icon={Eye}
      label={solver.watch}
      {...look}
      onClick={() => startTest(editor, { watched: commands, skips })}
    />
  );
}

/** Shows something in place of the room, or puts the room back. */
export function PreviewButton({
  id,
  preview,
  children,
}: {
  id: string;
  preview: () => Omit<Preview, 'id'>;
  children: ReactNode;
}) {
  const { editor, lens } = useWorkbench();
  const isShown = useEditorState((state) => state.preview?.id === id);
  useEffect(
    () => () => {
      if (editor.state.preview?.id === id) editor.set({ preview: null });
    },
    [editor, id],
  );
  function toggle() {
    const shown = isShown ? null : { id, ...preview() };
    editor.cancel();
    editor.set({ preview: shown, note: null });
    if (shown?.cells[0]) lens.reveal(shown.cells[0]);
  }
  return (
    <button type="button" className="preview-button grow" aria-pressed={isShown} onClick={toggle}>
      {children}
    </button>
  );
}

export function LookLonger({ name }: { name: JobName }) {
  const { analysis, app } = useWords();
  const { agenda } = useWorkbench().study;
  const entry = useStore(agenda.store, (entries) => entries[name]);
  if (!entry || isBusy(entry)) return null;
  const label = entry.phase === 'done' ? analysis.work.lookLonger : app.tryAgain;
  return <Button icon={Hourglass} label={label} onClick={() => agenda.lookLonger(name)} />;
}

/** Under a list that a job fills: that it is still looking, or how it ended. `conclusion` is for a job that ran to its end. */
export function Outcome({
  name,
  conclusion,
  isFinal = false,
}: {
  name: JobName;
  conclusion: string;
  isFinal?: boolean;
}) {
  const { work, verdict } = useWords().analysis;
  const phase = useStore(useWorkbench().study.agenda.store, (entries) => entries[name]?.phase ?? 'waiting');
  const texts = {
    waiting: work.looking,
    running: work.looking,
    stopped: work.stopped,
    crashed: verdict.phases.crashed,
    done: conclusion,
  };
  return (
    <div className="cluster">
      <p className="soft grow" role="status">
        {texts[phase]}
      </p>
      {!(isFinal && phase === 'done') && <LookLonger name={name} />}
    </div>
  );
}
