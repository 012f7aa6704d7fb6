import { start, type Command } from '@critical-mass/core';
import { eventsOf, type Level } from '@critical-mass/level';
import { Button } from '@critical-mass/ui/Button.tsx';
import { useWords } from '../../../words/workshop.ts';
import { useStudy, useWorkbench } from '../../workbench.ts';

/** The fewest donuts that Homer must start with to make these moves. */
function donutsFor(level: Level, commands: readonly Command[]): number {
  let [spent, most] = [0, 0];
  for (const { type } of eventsOf(start(level).game, commands)) {
    spent += Number(type === 'dropped') - Number(type === 'collected');
    most = Math.max(most, spent);
  }
  return most;
}

/** A spare donut gets past nearly any guard, so often no change of a cell can help until it is gone. */
export function FewerDonuts({ onApplied }: { onApplied: () => void }) {
  const { suggestions: words } = useWords().analysis;
  const { editor } = useWorkbench();
  const { level, intended, needs } = useStudy((state) => state);
  if (!level || !intended) return null;
  const donuts = donutsFor(level, intended.commands);
  const usesSpare = level.idea.some((event) => {
    const need = needs[event];
    return need?.needed === false && donutsFor(level, need.escape.commands) > donuts;
  });
  if (!usesSpare) return null;
  function apply() {
    editor.edit({ rules: { ...editor.draft.rules, donuts } });
    onApplied();
  }
  return (
    <div className="cluster listed">
      <p className="grow fewer-donuts">
        {words.fewerDonuts(donuts)} <span className="soft">{words.spareDonut}</span>
      </p>
      <Button
        label={words.apply}
        aria-label={`${words.apply}: ${words.fewerDonuts(donuts)}`}
        onClick={apply}
      />
    </div>
  );
}
