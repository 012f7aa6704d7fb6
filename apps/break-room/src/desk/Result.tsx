import type { ReactNode } from 'react';
import { JobProgress } from '../kit/JobProgress.tsx';
import './desk.css';
import type { Computed } from './useComputed.ts';

interface Props {
  of: Computed<unknown>;
  /** The buttons that save the result. They wait while it is out of date. */
  actions: ReactNode;
  children: ReactNode;
}

export function Result({ of: computed, actions, children }: Props) {
  return (
    <div className="stack result" aria-busy={computed.isStale && computed.output !== null}>
      <JobProgress of={computed} />
      {children}
      {actions && (
        <fieldset className="options" disabled={computed.isStale}>
          <div>{actions}</div>
        </fieldset>
      )}
    </div>
  );
}
