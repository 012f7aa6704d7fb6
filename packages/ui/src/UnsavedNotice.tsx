import { recoveries, retryUnsaved, unsaved, type Refusal } from '@critical-mass/storage/unsaved.ts';
import { X } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { Button } from './Button.tsx';
import { useCommonWords } from './language.ts';
import { toast, useToast } from './toast.ts';

/** Each room and score is news. Games and settings are written all the time, so one telling covers them. */
const newsOf = ([key, { topic }]: [string, Refusal]) =>
  topic === 'rooms' || topic === 'scores' ? key : topic;

/** A bar under the screen for as long as storage refuses any write, whoever made it. */
export function UnsavedNotice({ onBackUp }: { onBackUp?: () => void }) {
  const { storage: words, app } = useCommonWords();
  const refusals = [...useStore(unsaved)];
  const [dismissed, setDismissed] = useState<ReadonlySet<string>>();
  useEffect(
    () =>
      recoveries.subscribe(() => {
        setDismissed(undefined);
        if (!useToast.getState().current?.action) toast(words.savedNow);
      }),
    [words],
  );
  if (refusals.every((refusal) => dismissed?.has(newsOf(refusal)))) return null;
  const topics = [...new Set(refusals.map(([, { topic }]) => topic))];
  async function tryAgain() {
    await retryUnsaved();
    if (unsaved.getState().size > 0) toast(words.stillRefused);
  }
  return (
    <aside className="foot-bar failing" aria-label={words.title}>
      <p role="alert">{words.refused(topics.map((topic) => words.topics[topic]).join(', '))}</p>
      <div className="cluster">
        {onBackUp && (topics.includes('rooms') || topics.includes('scores')) && (
          <Button label={words.backUp} onClick={onBackUp} />
        )}
        <Button label={app.tryAgain} onClick={() => void tryAgain()} />
        <Button
          icon={X}
          show="icon"
          tone="quiet"
          label={app.dismiss}
          onClick={() => setDismissed(new Set([...(dismissed ?? []), ...refusals.map(newsOf)]))}
        />
      </div>
    </aside>
  );
}
