import { useEffect, useState } from 'react';
import { LinkButton } from '@critical-mass/ui/Button.tsx';
import { href, type Route } from '@critical-mass/ui/route.ts';
import { Notice } from '../app/Notice.tsx';
import { useWords } from '../words/workshop.ts';
import { keptTexts, type KeptText } from './kept-text.ts';
import { MendScreen } from './MendScreen.tsx';

export default function MendRoute({ route }: { route: Route }) {
  const { mend, library } = useWords();
  const id = route.params.get('id');
  const [found, setFound] = useState<{ id: string | null; kept: KeptText | undefined }>();
  useEffect(() => {
    let isCurrent = true;
    void keptTexts().then((texts) => {
      const kept = texts.find(({ state }) => state.id === id);
      // A text that has only been given a new id keeps its screen, and so its caret.
      if (isCurrent) setFound((before) => (kept && before?.kept === kept ? before : { id, kept }));
    });
    return () => {
      isCurrent = false;
    };
  }, [id]);

  if (!found) return null;
  if (found.kept) return <MendScreen key={found.id} kept={found.kept} />;
  return (
    <Notice title={mend.notHere}>
      <p>{mend.notHereWhy}</p>
      <LinkButton href={href('rooms')} label={library.title} />
    </Notice>
  );
}
