import { checkPersistence } from '@critical-mass/storage/persistence.ts';
import { unsaved } from '@critical-mass/storage/unsaved.ts';
import { X } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { restAdvice, useIsAdviceDue } from './backup-advice.ts';
import { Button } from './Button.tsx';
import { useCommonWords } from './language.ts';

/** Shows its children only while the browser may erase the site's data, and nothing worse is being said. */
export function WhenAdviceIsDue({ children }: { children: ReactNode }) {
  useEffect(checkPersistence, []);
  const isFailing = useStore(unsaved, ({ size }) => size > 0);
  return useIsAdviceDue() && !isFailing && children;
}

/** For a screen with no game or edit to interrupt, when there is work that no backup holds. */
export function BackupBar({ action }: { action: ReactNode }) {
  const { storage, app } = useCommonWords();
  return (
    <aside className="foot-bar" aria-label={storage.title}>
      <p>{storage.notPromised}</p>
      <div className="cluster">
        {action}
        <Button icon={X} show="icon" tone="quiet" label={app.dismiss} onClick={restAdvice} />
      </div>
    </aside>
  );
}
