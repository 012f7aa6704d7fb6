import type { ReactNode } from 'react';
import './desk.css';

/** Why there is no result. */
export function Refusal({ children }: { children: ReactNode }) {
  return (
    <p className="notice refused" role="alert">
      {children}
    </p>
  );
}

/** How the input was read, and what was left out of it. */
export function Notes({ lines }: { lines: readonly string[] }) {
  return (
    <p className="soft notes" role="status">
      {lines.join(' ')}
    </p>
  );
}
