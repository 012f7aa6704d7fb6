import { checkPersistence } from '@critical-mass/storage/persistence.ts';
import { X } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { restAdvice, useIsAdviceDue } from './backup-advice.ts';
import { Button } from './Button.tsx';
import { useCommonWords } from './language.ts';

/** Shows its children only when advice is due, so that nobody else pays for counting her work. */
export function WhenAdviceIsDue({ children }: { children: ReactNode }) {
  useEffect(checkPersistence, []);
  return useIsAdviceDue() && children;
}

/** For a screen with no game or edit to interrupt, when there is work that no backup holds. */
export function BackupBar({ action }: { action: ReactNode }) {
  const { storage, app } = useCommonWords();
  return (
    <aside className="foot-bar" aria-label={storage.title}>
      <p>
        {storage.notPromised} {storage.backupLacks}
      </p>
      <div className="cluster">
        {action}
        <Button icon={X} show="icon" tone="quiet" label={app.dismiss} onClick={restAdvice} />
      </div>
    </aside>
  );
}
