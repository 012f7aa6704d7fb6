import { Button } from '@critical-mass/ui/Button.tsx';
import { Dialog } from '@critical-mass/ui/Dialog.tsx';
import { go, guardRoute } from '@critical-mass/ui/route.ts';
import { useWindowEvent } from '@critical-mass/ui/useWindowEvent.ts';
import { useEffect, useState, type ReactNode } from 'react';
import { useWording } from './wording.ts';
import { kitWords } from './words.ts';

interface Guard {
  /** Does something that ends the game, once the player has agreed if it is under way. */
  leave: (action: () => void) => void;
  /** The dialog that asks, or null. Render it. */
  question: ReactNode;
}

/** While a game is under way, asks before it is left by a link, the Back button or closing the tab. */
export function useLeaveGuard(isUnderWay: boolean): Guard {
  const words = useWording(kitWords);
  const [asked, setAsked] = useState<{ action: () => void } | null>(null);
  useWindowEvent('beforeunload', (event) => {
    if (isUnderWay) event.preventDefault();
  });
  useEffect(() => {
    if (!isUnderWay) return undefined;
    const release = guardRoute((hash) => {
      function action() {
        release();
        go(hash || '#/');
      }
      setAsked({ action });
      return false;
    });
    return release;
  }, [isUnderWay]);

  const close = () => setAsked(null);
  return {
    leave: (action) => (isUnderWay ? setAsked({ action }) : action()),
    question: asked && (
      <Dialog title={words.abandon} onClose={close}>
        <p>{words.abandonWhy}</p>
        <div className="cluster">
          <Button data-first tone="primary" label={words.stay} onClick={close} />
          <Button
            label={words.leave}
            onClick={() => {
              close();
              asked.action();
            }}
          />
        </div>
      </Dialog>
    ),
  };
}
