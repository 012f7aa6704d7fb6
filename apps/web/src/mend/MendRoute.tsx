import { useEffect, useState } from 'react';
import { watch } from '@critical-mass/storage/watch.ts';
import { LinkButton } from '@critical-mass/ui/Button.tsx';
import { href, type Route } from '@critical-mass/ui/route.ts';
import { Notice } from '../app/Notice.tsx';
import { texts } from '../library/records.ts';
import { useWords } from '../words/workshop.ts';
import { MendScreen } from './MendScreen.tsx';
import { OpenText } from './open-text.ts';

export default function MendRoute({ route }: { route: Route }) {
  const { mend, library } = useWords();
  const [kept, setKept] = useState<OpenText | null>();
  useEffect(() => {
    // A text that is not here yet may come with a restore.
    const stop = watch(texts, async () => {
      const record = await texts.get(route.params.get('id') ?? '');
      if (record) stop();
      setKept(record ? new OpenText(record) : null);
    });
    return stop;
  }, [route]);

  if (kept === undefined) return null;
  if (kept) return <MendScreen kept={kept} />;
  return (
    <Notice title={mend.notHere}>
      <p>{mend.notHereWhy}</p>
      <LinkButton href={href('rooms')} label={library.title} />
    </Notice>
  );
}
