import type { ReactNode } from 'react';
import { TopBar } from './TopBar.tsx';

/** A whole screen with one short message. */
export function Notice({ title, children }: { title: string; children: ReactNode }) {
  return (
    <div className="screen">
      <TopBar title={title} />
      <main className="scroller">
        <div className="page narrow">
          <div className="card stack">{children}</div>
        </div>
      </main>
    </div>
  );
}
