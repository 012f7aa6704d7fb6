import { allErrors, load, type Content } from '@critical-mass/level';
import { useState, type ReactNode } from 'react';
import { TopBar } from '../app/TopBar.tsx';
import { useWords } from '../words/words.ts';
import { AskToFetch } from './AskToFetch.tsx';
import { ProblemList } from './ProblemList.tsx';

interface Props {
  hash: string;
  children: (content: Content, moves: string | null) => ReactNode;
}

/** Shows its children once the link in the address has given valid rooms, and otherwise says why not. */
export function LinkGate({ hash, children }: Props) {
  const { open } = useWords();
  const [first] = useState(() => load(hash));
  const [loaded, setLoaded] = useState(first);
  if (loaded.content) return children(loaded.content, first.link?.moves ?? null);
  const [problem] = loaded.errors;
  const address = problem?.code === 'link-remote' ? problem.url : null;
  return (
    <div className="screen">
      <TopBar title={address === null ? open.failed : open.remote} />
      <main className="scroller">
        <div className="page narrow">
          <div className="card stack">
            {address === null ? (
              <ProblemList problems={allErrors(loaded)} />
            ) : (
              <AskToFetch key={address} address={address} onLoaded={setLoaded} />
            )}
          </div>
        </div>
      </main>
    </div>
  );
}
