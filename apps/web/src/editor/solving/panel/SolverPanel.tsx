import { parOf } from '@critical-mass/level';
import { CircleStop, Eye, Flag, Hourglass, Unlink } from 'lucide-react';
import { useStore } from 'zustand';
import { Button } from '@critical-mass/ui/Button.tsx';
import { useWords } from '../../words/workshop.ts';
import { ActionButton } from '../actions/ActionButton.tsx';
import { useReport } from '../report.ts';
import { startTest } from '../test-run.ts';
import { useDraft, useWorkbench } from '../workbench.ts';
import { verdictText } from './SolverBadge.tsx';

export function SolverPanel() {
  const words = useWords();
  const { solver } = words;
  const { editor, analysis } = useWorkbench();
  const state = useStore(analysis.store);
  const { kinds } = useDraft();
  const { level } = useReport();
  const { phase, verdict, broken, shows } = state;
  const best = verdict.verdict === 'solved' ? verdict : null;
  const par = level && parOf(level);
  const isOpen = phase === 'done' && verdict.verdict !== 'unsolvable' && !best?.optimal;
  return (
    <>
      <h2 className="verdict-heading">{verdictText(words, state, kinds)}</h2>
      {broken && (
        <p className="break-note">
          <span className="break">
            <Unlink aria-hidden />
          </span>
          {words.editor.solutionBreaks(broken)}
        </p>
      )}
      {best && (
        <div className="pairs">
          <Button icon={Eye} label={solver.watch} onClick={() => startTest(editor, 'watch')} />
          <Button
            icon={Flag}
            label={solver.storePar}
            aria-disabled={par !== null && par <= best.time}
            onClick={() => editor.edit({ solution: analysis.withBestSolution().solution })}
          />
        </div>
      )}
      {level && <p className="soft">{par === null ? solver.noPar : solver.storedPar(par)}</p>}
      <h2 className="plate">{solver.showOverRoom}</h2>
      {(['route', 'unused', 'dead'] as const).map((layer) => (
        <label key={layer} className="check">
          <input
            type="checkbox"
            checked={shows[layer]}
            onChange={({ target }) =>
              analysis.store.setState({ shows: { ...shows, [layer]: target.checked } })
            }
          />
          <span className={`swatch ${layer}`} />
          {solver.layers[layer]}
        </label>
      ))}
      {phase === 'searching' && (
        <>
          <progress aria-label={solver.phases.searching} value={state.seconds} max={state.budget} />
          <div className="cluster">
            <p className="soft grow">{solver.progress(state.positions)}</p>
            <Button icon={CircleStop} label={solver.stop} onClick={() => analysis.stop()} />
          </div>
        </>
      )}
      {isOpen && <p className="soft">{best ? solver.mayBeFaster : solver.mayBePossible}</p>}
      {(isOpen || phase === 'crashed') && (
        <Button
          icon={Hourglass}
          label={isOpen ? solver.searchLonger : words.app.tryAgain}
          onClick={() => analysis.searchLonger()}
        />
      )}
      {phase === 'crashed' && <ActionButton id="download" show="label" tone="plain" />}
    </>
  );
}
