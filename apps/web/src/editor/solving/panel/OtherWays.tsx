import type { Escape, Level } from '@critical-mass/level';
import { plotOf, storyOf, type StoryStep } from '@critical-mass/solver/story';
import { Button } from '@critical-mass/ui/Button.tsx';
import { toast } from '@critical-mass/ui/toast.ts';
import { memo } from 'react';
import { useStore } from 'zustand';
import { isKept, withOther } from '../../../library/named-solutions.ts';
import { useWords } from '../../../words/workshop.ts';
import { useStudy, useWorkbench } from '../../workbench.ts';
import { placed } from '../idea-steps.ts';
import { Outcome, WatchButton } from './parts.tsx';

const MOST_STEPS_NAMED = 4;

const lacking = (steps: readonly StoryStep[], other: readonly StoryStep[]) =>
  steps.filter((step) => plotOf([step]) !== '' && !other.some((each) => plotOf([each]) === plotOf([step])));

const Way = memo(function Way({ level, intended, way }: { level: Level; intended: Escape; way: Escape }) {
  const { ways: words, story, solutions } = useWords().analysis;
  const { editor } = useWorkbench();
  const [own, other] = [storyOf(level, intended.commands), storyOf(level, way.commands)];
  const line = (label: string, steps: readonly StoryStep[]) => {
    const named = steps.slice(0, MOST_STEPS_NAMED).map((step) => placed(story.step(step, level.kinds), step));
    return (
      named.length > 0 && (
        <p className="soft">
          <b>{label}:</b> {named.join('; ')}
          {steps.length > named.length && '…'}
        </p>
      )
    );
  };
  const kept = isKept(level, way);
  function keep() {
    const change = withOther(level, way, solutions.anotherWay);
    if (change) editor.edit(change);
    else toast(solutions.cannotKeep);
  }
  return (
    <li className="listed">
      <div className="cluster">
        <strong className="grow">{words.way(way.time)}</strong>
        <WatchButton commands={way.commands} />
        <Button
          label={kept ? solutions.kept : solutions.keep}
          aria-disabled={kept}
          onClick={kept ? undefined : keep}
        />
      </div>
      {line(words.skips, lacking(own, other))}
      {line(words.adds, lacking(other, own))}
    </li>
  );
});

export function OtherWays() {
  const { ways: words, work } = useWords().analysis;
  const { level, intended } = useStudy((state) => state);
  const { ways = [], isOnlyWay = false } =
    useStore(useWorkbench().study.agenda.store, (entries) => entries.ways?.result) ?? {};
  if (!level || !intended) return <p className="soft">{work.looking}</p>;
  return (
    <>
      <ul className="plain-list">
        {ways.map((way) => (
          <Way key={way.commands.join()} {...{ level, intended, way }} />
        ))}
      </ul>
      <Outcome
        name="ways"
        conclusion={isOnlyWay ? words.onlyWay : ways.length > 0 ? '' : words.none}
        isFinal={isOnlyWay || ways.length > 0}
      />
    </>
  );
}
