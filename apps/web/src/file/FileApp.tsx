import { allErrors, load } from '@critical-mass/level';
import { href, useRoute } from '@critical-mass/ui/route.ts';
import { Toasts } from '@critical-mass/ui/Toasts.tsx';
import { UnsavedNotice } from '@critical-mass/ui/UnsavedNotice.tsx';
import { Suspense, useMemo, useState } from 'react';
import { Notice } from '../app/Notice.tsx';
import { Surroundings } from '../app/Surroundings.tsx';
import GuideScreen from '../guide/GuideScreen.tsx';
import { ProblemList } from '../open/ProblemList.tsx';
import { PlayContent } from '../play/PlayContent.tsx';
import SettingsScreen from '../settings/SettingsScreen.tsx';
import { useWords } from '../words/words.ts';
import { ownLink } from './own-link.ts';

function Screen() {
  const { open } = useWords();
  const { screen, params, hash } = useRoute();
  const [own] = useState(() => load(ownLink()));
  // The hall of fame's replays carry their own room.
  const watched = useMemo(() => (params.has('json') ? load(hash).content : null), [params, hash]);
  if (screen === 'guide') return <GuideScreen />;
  if (screen === 'settings') return <SettingsScreen />;
  const content = watched ?? own.content;
  if (!content) {
    return (
      <Notice title={open.failed}>
        <ProblemList problems={allErrors(own)} />
      </Notice>
    );
  }
  return (
    <PlayContent
      key={watched ? hash : ''}
      content={content}
      link={watched ? hash : href('play')}
      roomId={params.get('room')}
      moves={params.get('moves')}
    />
  );
}

export function FileApp() {
  return (
    <Surroundings>
      <Suspense>
        <Screen />
      </Suspense>
      <Toasts />
      <UnsavedNotice />
    </Surroundings>
  );
}
