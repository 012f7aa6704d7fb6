import type { ReactNode } from 'react';
import { useWording } from './wording.ts';
import { kitWords } from './words.ts';

interface Props {
  /** The few lines in which the program explains itself. */
  help: readonly string[];
  /** Options and figures: beside the stage on a wide screen, under it on a phone. */
  panel?: ReactNode;
  /** Another card under the panel, such as the hall of fame. */
  more?: ReactNode;
  children: ReactNode;
}

export function Layout({ help, panel, more, children }: Props) {
  const words = useWording(kitWords);
  return (
    <div className="program">
      <div className="card stack stage">{children}</div>
      <div className="stack">
        {panel && (
          <section className="card stack" aria-label={words.controls}>
            {panel}
          </section>
        )}
        {more}
        <section className="card stack">
          <h2 className="plate">{words.howItWorks}</h2>
          <Help lines={help} />
        </section>
      </div>
    </div>
  );
}

export function Help({ lines }: { lines: readonly string[] }) {
  return (
    <ul className="help">
      {lines.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}
