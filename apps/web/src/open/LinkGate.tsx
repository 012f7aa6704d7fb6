import { load, type Content } from '@critical-mass/level';
import { lazy, useState, type ReactNode } from 'react';
import { Notice } from '../app/Notice.tsx';
import { useWords } from '../words/words.ts';
import { Failure } from './Failure.tsx';
import { PasteBox } from './PasteBox.tsx';

const AskToFetch = lazy(() => import('./AskToFetch.tsx'));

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
  if (problem?.code === 'link-remote') {
    return (
      <Notice title={open.remote}>
        <AskToFetch key={problem.url} address={problem.url} onLoaded={setLoaded} />
      </Notice>
    );
  }
  return (
    <Notice title={open.failed}>
      <Failure loaded={loaded} />
      <PasteBox />
    </Notice>
  );
}
