import { replay, start } from '@critical-mass/core';
import { Button } from '@critical-mass/ui/Button.tsx';
import { CircleStop, Eye, WandSparkles, X } from 'lucide-react';
import { useMemo } from 'react';
import { useStore } from 'zustand';
import { useWords } from '../words/workshop.ts';
import { ActionButton } from './actions/ActionButton.tsx';
import { isBusy } from './solving/agenda.ts';
import { LookLonger } from './solving/panel/parts.tsx';
import { resumed, startTest, type Resumed } from './test-run.ts';
import { useDraft, useEditorState, useStudy, useWorkbench } from './workbench.ts';

/** What the solver makes of the position. It is asked again after each edit. */
function Finish({ position }: { position: Resumed }) {
  const {
    analysis: { test, work },
    game,
  } = useWords();
  const { editor, study } = useWorkbench();
  const draft = useDraft();
  const entry = useStore(study.agenda.store, ({ solve }) => solve);
  const verdict = entry?.result;
  if (isBusy(entry))
    return (
      <Button
        icon={CircleStop}
        label={`${work.looking} ${work.stop}`}
        onClick={() => study.wish({ finish: null })}
      />
    );
  const { from, commands: played } = position;
  return (
    <>
      {verdict?.verdict === 'solved' && (
        <Button
          icon={Eye}
          label={test.finished(verdict.time)}
          onClick={() => startTest(editor, { from, played, watched: verdict.commands })}
        />
      )}
      <span role="status" className="warn">
        {verdict?.verdict === 'unsolvable' && test.lost(game.whyImpossible(verdict.reason, draft.kinds))}
        {verdict?.verdict === 'unknown' && test.notFound}
      </span>
      {(!verdict || verdict.verdict === 'unknown') && <LookLonger name="solve" />}
    </>
  );
}

/** Offers to take up a test where it was left. */
export function PausedBar() {
  const { test } = useWords().analysis;
  const { editor, study, lens } = useWorkbench();
  const paused = useEditorState((state) => state.paused);
  const isAsked = useStudy(({ wishes }) => wishes.finish) === paused;
  // The study's room lags behind a run of edits, so the moves are not retraced at each one.
  const level = useStudy((state) => state.level);
  const position = paused && level && resumed(paused, level);
  const time = useMemo(() => paused && replay(start(paused.level).game, paused.commands).time, [paused]);
  if (!paused) return null;
  function forget() {
    editor.set({ paused: null });
    lens.focus();
  }
  return (
    <div className="paused-bar">
      <div className="cluster grow">
        <span>{test.left(time ?? 0)}</span>
        <ActionButton id="carryOn" show="label" tone="plain" />
        {isAsked ? (
          position && <Finish position={position} />
        ) : (
          <Button icon={WandSparkles} label={test.finish} onClick={() => study.wish({ finish: paused })} />
        )}
        {position?.isWhole && position.time !== time && (
          <span className="soft">{test.retimed(position.time)}</span>
        )}
        {level && !position?.isWhole && <span className="warn">{test.cutShort}</span>}
      </div>
      <Button icon={X} show="icon" tone="quiet" label={test.forget} onClick={forget} />
    </div>
  );
}
