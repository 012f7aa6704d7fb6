import type { Report } from '@critical-mass/level';
import { createContext, use, useDeferredValue } from 'react';
import { useStore } from 'zustand';
import type { Editor, EditorState } from './model/editor.ts';
import { reportOf } from './report.ts';
import type { Analysis } from './solving/analysis.ts';
import type { Study, StudyState } from './solving/study.ts';
import type { Lens } from './stage/lens.ts';

interface Workbench {
  readonly editor: Editor;
  readonly lens: Lens;
  readonly analysis: Analysis;
  readonly study: Study;
}

export const WorkbenchContext = createContext<Workbench | null>(null);

export function useWorkbench(): Workbench {
  const workbench = use(WorkbenchContext);
  if (!workbench) throw new Error('This component belongs inside the editor screen.');
  return workbench;
}

export function useEditorState<T>(select: (state: EditorState) => T): T {
  return useStore(useWorkbench().editor.store, select);
}

export const useDraft = () => useEditorState((state) => state.history.draft);

export function useStudy<T>(select: (state: StudyState) => T): T {
  return useStore(useWorkbench().study.store, select);
}

/** The report lags behind the draft when it must, so that checking never holds up drawing. */
export function useReport(): Report {
  return reportOf(useDeferredValue(useDraft()));
}
