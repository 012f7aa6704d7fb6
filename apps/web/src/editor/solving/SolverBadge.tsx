import type { Kind } from '@critical-mass/core';
import { Ban, BadgeCheck, CircleHelp, LoaderCircle } from 'lucide-react';
import { useStore } from 'zustand';
import { useWords, type Words } from '../../words/workshop.ts';
import { useEditorState, useWorkbench } from '../workbench.ts';
import type { AnalysisState } from './analysis.ts';

const LOOKS = {
  solved: [BadgeCheck, 'good'],
  unsolvable: [Ban, 'bad'],
  unknown: [CircleHelp, 'warn'],
} as const;

export function verdictText(
  { solver, game }: Words,
  { phase, verdict }: AnalysisState,
  kinds: readonly Kind[],
): string {
  if (verdict.verdict === 'solved') return solver.escapable(verdict.time, verdict.optimal);
  if (verdict.verdict === 'unsolvable') return solver.impossible(game.whyImpossible(verdict.reason, kinds));
  return solver.phases[phase];
}

export function SolverBadge() {
  const words = useWords();
  const { editor, analysis } = useWorkbench();
  const kinds = useEditorState((state) => state.history.draft.kinds);
  const text = useStore(analysis.store, (state) => verdictText(words, state, kinds));
  const broken = useStore(analysis.store, (state) => state.broken);
  const fullText = broken ? `${text}\n${words.editor.solutionBreaks(broken)}` : text;
  const isBusy = useStore(analysis.store, ({ phase }) => phase === 'waiting' || phase === 'searching');
  const [Icon, tone] = LOOKS[useStore(analysis.store, (state) => state.verdict.verdict)];
  return (
    <>
      <button
        type="button"
        className={`button verdict solver-badge ${tone}`}
        title={fullText}
        onClick={() => editor.set({ panel: editor.state.panel === 'solver' ? null : 'solver' })}
      >
        {isBusy ? <LoaderCircle aria-hidden className="spinning" /> : <Icon aria-hidden />}
        <span>{text}</span>
      </button>
      <span className="spoken" role="status">
        {isBusy ? '' : fullText}
      </span>
    </>
  );
}
