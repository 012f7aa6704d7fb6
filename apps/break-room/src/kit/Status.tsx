import type { ReactNode } from 'react';

interface Props {
  tone?: 'good' | 'bad';
  /** Change it to have the same words spoken again. */
  turn?: number;
  children: ReactNode;
}

/** What has just happened, shown and spoken. Keep it mounted, or screen readers miss the change. */
export function Status({ tone, turn, children }: Props) {
  return (
    <p className="status" role="status">
      <span key={turn} className={tone}>
        {children}
      </span>
    </p>
  );
}
