import type { Setup } from '@critical-mass/core';
import { Ban, BadgeCheck, CircleHelp, Lightbulb, LightbulbOff, LoaderCircle, Plus } from 'lucide-react';
import { useStore } from 'zustand';
import { Button } from '@critical-mass/ui/Button.tsx';
import { useWords, type Words } from '../../words/workshop.ts';
import type { Editor } from '../model/editor.ts';
import { missingPieces } from '../model/missing-pieces.ts';
import { useEditorState, useStudy, useWorkbench } from '../workbench.ts';
import { isBusy } from './agenda.ts';
import type { AnalysisState } from './analysis.ts';
import { standingOf } from './idea-steps.ts';

const LOOKS = {
  solved: [BadgeCheck, 'good'],
  unsolvable: [Ban, 'bad'],
  unknown: [CircleHelp, 'warn'],
  unfinished: [Plus, ''],
} as const;

/** A room that has no chance yet is unfinished, not impossible: what it lacks. */
export function lackOf({ verdict }: Pick<AnalysisState, 'verdict'>, room: Setup) {
  return verdict.verdict === 'unsolvable' && verdict.reason.code === 'no-breaker'
    ? missingPieces(room)
    : null;
}

export function verdictText(
  { analysis: { verdict: words }, game }: Words,
  state: Pick<AnalysisState, 'phase' | 'verdict'>,
  room: Setup,
): string {
  const { phase, verdict } = state;
  const lack = lackOf(state, room);
  if (lack) return words.add(lack.kind, lack.count, lack.isMore);
  if (verdict.verdict === 'solved') return words.escapable(verdict.time, verdict.optimal);
  if (verdict.verdict === 'unsolvable')
    return words.impossible(game.whyImpossible(verdict.reason, room.kinds));
  return words.phases[phase];
}

const togglePanel = (editor: Editor) =>
  editor.set({ panel: editor.state.panel === 'solver' ? null : 'solver' });

export function SolverBadge() {
  const words = useWords();
  const { editor, analysis } = useWorkbench();
  // A lack of pieces is worded from the rows, but any edit of those brings a new verdict too.
  const kinds = useEditorState((state) => state.history.draft.kinds);
  const text = useStore(analysis.store, (state) => verdictText(words, state, { ...editor.draft, kinds }));
  const broken = useStore(analysis.store, (state) => state.broken);
  const fullText = broken ? `${text}\n${words.editor.solutionBreaks(broken)}` : text;
  const isSearching = useStore(analysis.store, ({ phase }) => phase === 'waiting' || phase === 'searching');
  const [Icon, tone] =
    LOOKS[
      useStore(analysis.store, (state) =>
        lackOf(state, editor.draft) ? 'unfinished' : state.verdict.verdict,
      )
    ];
  return (
    <>
      <button
        type="button"
        className={`button verdict solver-badge ${tone}`}
        title={fullText}
        onClick={() => togglePanel(editor)}
      >
        {isSearching ? <LoaderCircle aria-hidden className="spinning" /> : <Icon aria-hidden />}
        <span>{text}</span>
      </button>
      <span className="spoken" role="status">
        {isSearching ? '' : fullText}
      </span>
    </>
  );
}

const IDEA_TONES = {
  none: '',
  checking: '',
  unchecked: '',
  needed: 'good',
  notFound: 'warn',
  skipped: 'bad',
};

/** How the idea stands, so that an edit which opens a short cut is noticed with the panel shut. */
export function IdeaBadge() {
  const { badge } = useWords().analysis.idea;
  const { editor, analysis, study } = useWorkbench();
  const idea = useEditorState((state) => state.history.draft.idea);
  const standing = useStudy(({ needs }) => standingOf(idea, needs).state);
  const verdict = useStore(analysis.store, (state) => state.verdict.verdict);
  const isSearching = useStore(analysis.store, ({ phase }) => phase === 'waiting' || phase === 'searching');
  const isChecking = useStore(study.agenda.store, ({ needs }) =>
    verdict === 'solved' ? isBusy(needs) : isSearching,
  );
  // It stays through the search after an edit, so that the bar does not flicker.
  const hasStory = verdict === 'solved' || (isSearching && analysis.lastSolved !== undefined);
  if (idea.length === 0 ? !hasStory : verdict === 'unsolvable') return null;
  const state =
    idea.length === 0 ? 'none' : standing !== 'open' ? standing : isChecking ? 'checking' : 'unchecked';
  return (
    <>
      <Button
        icon={state === 'skipped' ? LightbulbOff : Lightbulb}
        tone="quiet"
        show="shrinks"
        className={`verdict idea-badge ${state} ${IDEA_TONES[state]}`}
        label={badge[state]}
        onClick={() => togglePanel(editor)}
      />
      <span className="spoken" role="status">
        {IDEA_TONES[state] && badge[state]}
      </span>
    </>
  );
}
