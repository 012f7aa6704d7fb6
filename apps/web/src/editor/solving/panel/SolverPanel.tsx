import { Hourglass, Unlink } from 'lucide-react';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import { Button } from '@critical-mass/ui/Button.tsx';
import { useWords } from '../../../words/workshop.ts';
import { ActionButton } from '../../actions/ActionButton.tsx';
import { useDraft, useWorkbench } from '../../workbench.ts';
import { lackOf, verdictText } from '../SolverBadge.tsx';
import { Activity } from './Activity.tsx';
import { Layers } from './Layers.tsx';
import { OtherWays } from './OtherWays.tsx';
import { Fold, WatchButton } from './parts.tsx';
import { SolutionList } from './SolutionList.tsx';
import './solver-panel.css';
import { Story } from './Story.tsx';
import { Suggestions } from './Suggestions.tsx';

function Summary() {
  const words = useWords();
  const { verdict: texts, facts } = words.analysis;
  const { analysis, study } = useWorkbench();
  const draft = useDraft();
  const state = useStore(
    analysis.store,
    useShallow(({ phase, verdict, broken }) => ({ phase, verdict, broken })),
  );
  const difficulty = useStore(study.agenda.store, ({ rate }) => rate?.result);
  const { phase, verdict, broken } = state;
  const best = verdict.verdict === 'solved' ? verdict : null;
  const lack = lackOf(state, draft);
  const isOpen =
    verdict.verdict !== 'unsolvable' &&
    !best?.optimal &&
    (phase === 'done' || (phase === 'searching' && best !== null));
  return (
    <>
      <div className="cluster verdict-row">
        <div className="grow">
          <h2 className="verdict-heading">{verdictText(words, state, draft)}</h2>
          {best && (
            <p className="soft difficulty" title={facts.estimate}>
              {difficulty && texts.difficulty(difficulty)}
            </p>
          )}
        </div>
        {best && <WatchButton commands={best.commands} />}
      </div>
      {lack && (
        <>
          <p className="soft">{texts.whyAdd(lack.kind)}</p>
          <ActionButton id="layouts" show="label" tone="plain" />
        </>
      )}
      {broken && (
        <p className="break-note">
          <span className="break">
            <Unlink aria-hidden />
          </span>
          {words.editor.solutionBreaks(broken)}
        </p>
      )}
      {isOpen && (
        <div className="cluster">
          <p className="soft grow">{best ? texts.mayBeFaster : texts.mayBePossible}</p>
          <Button
            icon={Hourglass}
            label={texts.searchLonger}
            disabled={phase !== 'done'}
            onClick={() => analysis.searchLonger()}
          />
        </div>
      )}
      {phase === 'crashed' && (
        <>
          <Button icon={Hourglass} label={words.app.tryAgain} onClick={() => analysis.searchLonger()} />
          <ActionButton id="download" show="label" tone="plain" />
        </>
      )}
    </>
  );
}

export function SolverPanel() {
  const { analysis } = useWorkbench();
  const canAsk = useStore(analysis.store, ({ phase }) => phase !== 'invalid' && phase !== 'crashed');
  const hasNoWayOut = useStore(
    analysis.store,
    ({ phase, verdict }) => phase === 'done' && verdict.verdict !== 'solved',
  );
  return (
    <>
      <Summary />
      <Story />
      {canAsk && (
        <div>
          <Fold id="suggestions">
            <Suggestions />
          </Fold>
          {!hasNoWayOut && (
            <Fold id="ways">
              <OtherWays />
            </Fold>
          )}
          <Fold id="solutions">
            <SolutionList />
          </Fold>
          <Fold id="layers">
            <Layers />
          </Fold>
        </div>
      )}
      <Activity />
    </>
  );
}
