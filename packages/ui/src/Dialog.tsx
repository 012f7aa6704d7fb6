import { X } from 'lucide-react';
import { useEffect, useId, useRef, type ReactNode } from 'react';
import { Button } from './Button.tsx';
import { useCommonWords } from './language.ts';

interface Props {
  title: string;
  wide?: boolean;
  onClose: () => void;
  children: ReactNode;
}

/**
 * A modal that is open while it is mounted. The browser traps focus in it and handles Escape.
 * A tap beside it closes it too, unless something has been typed in it.
 */
export function Dialog({ title, wide, onClose, children }: Props) {
  const words = useCommonWords();
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const isPressedBeside = useRef(false);
  const isTypedIn = useRef(false);
  useEffect(() => {
    const opener = document.activeElement;
    if (!ref.current?.open) ref.current?.showModal();
    ref.current?.querySelector<HTMLElement>('[data-first]')?.focus();
    return () => {
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);
  return (
    // Escape is the keyboard's way to do the same.
    // eslint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/no-noninteractive-element-interactions
    <dialog
      ref={ref}
      className={wide ? 'wide' : undefined}
      aria-labelledby={titleId}
      onClose={onClose}
      onInput={() => (isTypedIn.current = true)}
      onPointerDown={({ currentTarget, target, clientX: x, clientY: y }) => {
        const { left, right, top, bottom } = currentTarget.getBoundingClientRect();
        isPressedBeside.current =
          target === currentTarget && (x < left || x > right || y < top || y > bottom);
      }}
      onClick={({ currentTarget, target }) => {
        if (target === currentTarget && isPressedBeside.current && !isTypedIn.current) onClose();
      }}
    >
      <div className="dialog-top">
        <h2 id={titleId} className="grow">
          {title}
        </h2>
        <Button icon={X} show="icon" tone="quiet" label={words.app.close} onClick={onClose} />
      </div>
      <div className="stack">{children}</div>
    </dialog>
  );
}
