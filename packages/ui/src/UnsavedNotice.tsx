import {
  recoveries,
  retryUnsaved,
  unsaved,
  type Refusal,
  type Topic,
} from '@critical-mass/storage/unsaved.ts';
import { X } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { Button } from './Button.tsx';
import { useCommonWords } from './language.ts';
import { toast, useToast } from './toast.ts';

const isInBackup = (topic: Topic) => topic !== 'games' && topic !== 'settings';

/** Each room, text and score is news. Games and settings are written all the time, so one telling covers them. */
const newsOf = ([key, { topic }]: [string, Refusal]) => (isInBackup(topic) ? key : topic);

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
  const offersBackup = onBackUp && topics.some(isInBackup);
  async function tryAgain() {
    await retryUnsaved();
    if (unsaved.getState().size > 0) toast(words.stillRefused);
  }
  return (
    <aside className="foot-bar failing" aria-label={words.title}>
      <p role="alert">
        {words.refused(topics.map((topic) => words.topics[topic]).join(', '))}{' '}
        {offersBackup && words.backupLacks}
      </p>
      <div className="cluster">
        {offersBackup && <Button label={words.backUp} onClick={onBackUp} />}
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
