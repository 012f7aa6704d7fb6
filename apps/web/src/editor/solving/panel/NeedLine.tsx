import { Button } from '@critical-mass/ui/Button.tsx';
import { CircleHelp, ShieldCheck, Wrench } from 'lucide-react';
import { useStore } from 'zustand';
import { useWords } from '../../../words/workshop.ts';
import { useStudy, useWorkbench } from '../../workbench.ts';
import { isBusy } from '../agenda.ts';
import { standingOf } from '../idea-steps.ts';
import { LookLonger, WatchButton } from './parts.tsx';

/** Whether a step of the idea is needed. */
export function NeedLine({ events, isCurable }: { events: readonly string[]; isCurable: boolean }) {
  const { idea: words } = useWords().analysis;
  const { study, analysis } = useWorkbench();
  const standing = standingOf(
    events,
    useStudy(({ needs }) => needs),
  );
  const isSolved = useStore(analysis.store, ({ verdict }) => verdict.verdict === 'solved');
  const isSearching = useStore(analysis.store, ({ phase }) => phase === 'waiting' || phase === 'searching');
  const isChecking = useStore(study.agenda.store, ({ needs }) => (isSolved ? isBusy(needs) : isSearching));
  function cure(event: string) {
    study.wish({ suggestions: true, cure: event });
    requestAnimationFrame(() => {
      const fold = document.getElementById('fold-suggestions');
      fold?.querySelector('button')?.focus({ preventScroll: true });
      fold?.scrollIntoView({ block: 'start' });
    });
  }
  if (standing.state === 'skipped') {
    return (
      <div className="cluster">
        <WatchButton
          className="bad"
          commands={standing.escape.commands}
          skips={standing.event}
          label={words.skipped(standing.escape.time)}
        />
        {isCurable && <Button icon={Wrench} label={words.cure} onClick={() => cure(standing.event)} />}
      </div>
    );
  }
  if (standing.state === 'needed') {
    return (
      <p className="need good">
        <ShieldCheck aria-hidden size={18} /> {words.needed}
      </p>
    );
  }
  if (isChecking) return <p className="need soft">{words.checking}</p>;
  return (
    <div className="cluster">
      <p className="need warn grow">
        <CircleHelp aria-hidden size={18} />{' '}
        {standing.state === 'notFound' ? words.notFound : words.unchecked}
      </p>
      <LookLonger name="needs" />
    </div>
  );
}
