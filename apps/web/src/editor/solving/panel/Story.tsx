import { HOMER, replay, rowText, start } from '@critical-mass/core';
import { ideaOf, LIMITS, parseEvent, skippedBy, type Draft, type Level } from '@critical-mass/level';
import { storyOf, type StoryStep } from '@critical-mass/solver/story';
import { Button } from '@critical-mass/ui/Button.tsx';
import { Check } from '@critical-mass/ui/Check.tsx';
import { toast } from '@critical-mass/ui/toast.ts';
import { Wrench } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { withIntended } from '../../../library/named-solutions.ts';
import { useWords } from '../../../words/workshop.ts';
import { useDraft, useStudy, useWorkbench } from '../../workbench.ts';
import { eventsToMark, markedEvents, placed, widerKindOf } from '../idea-steps.ts';
import type { Intended } from '../tasks.ts';
import { NeedLine } from './NeedLine.tsx';
import { focusPanel, PreviewButton } from './parts.tsx';

/** Whether the solver's way is told because the intended solution is past mending. */
const isStandIn = ({ solution }: Draft, { source }: Intended) => source === 'solver' && solution !== '';

/** Gives a function that swaps some events of the idea for others. */
function useMarking() {
  const { idea: words, solutions } = useWords().analysis;
  const { editor, study } = useWorkbench();
  return (gone: readonly string[], added: readonly string[]) => {
    const idea = [...new Set([...editor.draft.idea.filter((event) => !gone.includes(event)), ...added])];
    const { level, intended } = study.store.getState();
    // The story in which she ticks a step is the one that she intends.
    const adopts = added.length > 0 && level && intended?.source === 'solver';
    if (idea.length > LIMITS.idea && added.length > 0) toast(words.full(LIMITS.idea));
    else editor.edit({ idea, ...(adopts && withIntended(level, intended.moves, solutions.former)) });
  };
}

function Row({
  text,
  isTicked,
  onTick,
  label,
  children,
}: {
  text: string;
  isTicked: boolean;
  onTick: () => void;
  label: ReactNode;
  children?: ReactNode;
}) {
  const { idea } = useWords().analysis;
  return (
    <li className="story-step">
      <label className="tick">
        <input type="checkbox" aria-label={idea.tick(text)} checked={isTicked} onChange={onTick} />
      </label>
      {label}
      {isTicked && <div className="standing">{children}</div>}
    </li>
  );
}

function StepRow({
  level,
  intended,
  story,
  step,
}: {
  level: Level;
  intended: Intended;
  story: readonly StoryStep[];
  step: StoryStep;
}) {
  const { analysis: words } = useWords();
  const mark = useMarking();
  const marked = markedEvents(step, level.idea);
  const text = words.story.step(step, level.kinds);
  const kind = widerKindOf(step, level);
  const isAmbiguous = story.some((other) => other !== step && words.story.step(other, level.kinds) === text);
  function moment() {
    const game = replay(start(level).game, intended.commands.slice(0, step.moves));
    const { x, y } = game.homer;
    const rows = game.grid
      .map(rowText)
      .map((row, top) => (top + 1 === y ? row.slice(0, x - 1) + HOMER + row.slice(x) : row));
    return { rows, game, cells: step.cells, caption: words.idea.moment(game.time, text) };
  }
  return (
    <Row
      text={placed(text, step)}
      isTicked={marked.length > 0}
      onTick={() => mark(marked, marked.length > 0 ? [] : eventsToMark(step, story))}
      label={
        <PreviewButton id={`step ${intended.moves} ${story.indexOf(step)}`} preview={moment}>
          {isAmbiguous ? placed(text, step) : text}
        </PreviewButton>
      }
    >
      <NeedLine events={marked} isCurable />
      {/* An event does not say what caused it, so less is checked than the step's words say. */}
      {(step.agent !== null || step.type === 'chain' || step.type === 'vanish') && (
        <p className="soft">
          {words.idea.checked(
            ideaOf({ ...level, idea: marked }).map((event) => words.story.event(event, level)),
          )}
        </p>
      )}
      {kind && (
        <Check
          label={words.idea.anyWillDo(kind)}
          isOn={marked.includes(step.anyOfKind)}
          onChange={(isAny) => mark(marked, isAny ? [step.anyOfKind] : step.events)}
        />
      )}
    </Row>
  );
}

/** An event of the idea that is no step of the story. */
function EventRow({ draft, text, intended }: { draft: Draft; text: string; intended: Intended | null }) {
  const { analysis: words } = useWords();
  const mark = useMarking();
  const parsed = parseEvent(text, draft);
  const event = parsed.ok ? parsed.event : null;
  const label = event ? words.story.event(event, draft) : text;
  const isUnshown = event && intended && skippedBy(draft, intended.commands, [event]).length > 0;
  const preview = () => ({ rows: draft.rows, cells: event?.cell ? [event.cell] : [], caption: label });
  return (
    <Row
      text={label}
      isTicked
      onTick={() => mark([text], [])}
      label={
        <PreviewButton id={text} preview={preview}>
          {label}
        </PreviewButton>
      }
    >
      {event ? (
        <NeedLine events={[text]} isCurable={!isUnshown || isStandIn(draft, intended)} />
      ) : (
        <p className="soft bad">{words.idea.misfit}</p>
      )}
      {isUnshown && <p className="soft">{words.idea.notInStory}</p>}
    </Row>
  );
}

export function Story() {
  const { idea: words, solutions } = useWords().analysis;
  const { editor } = useWorkbench();
  const draft = useDraft();
  const level = useStudy((state) => state.level);
  const intended = useStudy((state) => state.intended);
  const story = useMemo(
    () => (level && intended ? storyOf(level, intended.commands) : []),
    [level, intended],
  );
  const told = story.flatMap((step) => markedEvents(step, draft.idea));
  const untold = [...new Set(draft.idea)].filter((event) => !told.includes(event));
  if (story.length + untold.length === 0) return null;
  return (
    <section className="story" aria-label={words.title}>
      <h2 className="plate">{words.title}</h2>
      {intended && (
        <p className="soft">
          {words.whose[isStandIn(draft, intended) ? 'standIn' : intended.source](intended.time)}{' '}
          {words.invitation}
        </p>
      )}
      {intended?.source === 'mended' && (
        <Button
          icon={Wrench}
          label={solutions.storeMended}
          onClick={() => {
            editor.edit({ solution: intended.moves });
            focusPanel();
          }}
        />
      )}
      <ol className="plain-list">
        {level &&
          intended &&
          story.map((step, index) => <StepRow key={index} {...{ level, intended, story, step }} />)}
        {untold.map((text) => (
          <EventRow key={text} {...{ draft, text, intended }} />
        ))}
      </ol>
    </section>
  );
}
