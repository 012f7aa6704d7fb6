import type { Problem } from '@critical-mass/level';
import { CircleAlert, TriangleAlert } from 'lucide-react';
import { useEffect } from 'react';
import { useWords } from '../../words/workshop.ts';
import type { PanelId } from '../model/editor.ts';
import { useEditorState, useReport, useWorkbench } from '../workbench.ts';
import { wordForForm } from './form-problems.ts';

const PANEL_OF_KEY = new Map<unknown, PanelId>([
  ['kinds', 'kinds'],
  ['idea', 'solver'],
  ['solution', 'solver'],
  ['otherSolutions', 'text'],
]);

export function ProblemsPanel() {
  const allWords = useWords();
  const { forms, editor: words } = allWords;
  const kinds = useEditorState((state) => state.history.draft.kinds);
  const worded = (problem: Problem) => wordForForm(allWords, problem, kinds);
  const { editor, lens } = useWorkbench();
  const { errors, warnings } = useReport();
  const hasPendingText = useEditorState((state) => state.unapplied !== null);
  const highlight = (problem?: Problem) => editor.set({ highlight: problem?.place.cells ?? [] });
  useEffect(() => () => editor.set({ highlight: [] }), [editor]);

  function visit(problem: Problem) {
    const [cell] = problem.place.cells ?? [];
    const [key] = problem.place.path ?? [];
    highlight(problem);
    if (cell) {
      editor.pointAt(cell, 'keys');
      lens.reveal(cell);
    } else if (key !== 'rows') editor.set({ panel: PANEL_OF_KEY.get(key) ?? 'details' });
  }
  if (errors.length + warnings.length === 0 && !hasPendingText)
    return <p className="soft">{words.problemCount(0)}</p>;
  return (
    <ul className="plain-list stack" aria-label={words.panels.problems}>
      {hasPendingText && (
        <li>
          <button type="button" className="button problem" onClick={() => editor.set({ panel: 'text' })}>
            <TriangleAlert className="warn" role="img" aria-label={words.warning} />
            <span className="grow">{forms.textPending}</span>
          </button>
        </li>
      )}
      {[...errors, ...warnings].map((problem, index) => (
        <li key={index}>
          <button
            type="button"
            className="button problem"
            onClick={() => visit(problem)}
            onPointerEnter={() => highlight(problem)}
            onFocus={() => highlight(problem)}
          >
            {index < errors.length ? (
              <CircleAlert className="bad" role="img" aria-label={words.error} />
            ) : (
              <TriangleAlert className="warn" role="img" aria-label={words.warning} />
            )}
            <span className="grow">
              {worded(problem).text} <span className="soft">{worded(problem).place}</span>
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
}
