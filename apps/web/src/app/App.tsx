import { lazy, Suspense } from 'react';
import { HomeScreen } from '../home/HomeScreen.tsx';
import { openLater } from '../open/open-later.ts';
import { OpenDialog } from '../open/OpenDialog.tsx';
import { useOpenAnywhere } from '../open/opening.ts';
import { PlayRoute } from '../play/PlayRoute.tsx';
import { Toasts } from '../ui/Toasts.tsx';
import { CrashGuard } from './CrashGuard.tsx';
import { useRoute } from './route.ts';

const EditorRoute = lazy(() => import('../editor/EditorRoute.tsx'));
const LibraryScreen = lazy(() => import('../library/LibraryScreen.tsx'));
const RandomRoute = lazy(() => import('../play/RandomRoute.tsx'));
const PackScreen = lazy(() => import('../library/PackScreen.tsx'));

function Screen() {
  const route = useRoute();
  switch (route.screen) {
    case 'play':
      return <PlayRoute key={route.hash} route={route} />;
    case 'edit':
      return <EditorRoute route={route} />;
    case 'daily':
    case 'random':
      return <RandomRoute key={route.hash} route={route} />;
    case 'rooms':
      return <LibraryScreen />;
    case 'pack':
      return <PackScreen key={route.hash} route={route} />;
    default:
      return <HomeScreen />;
  }
}

export function App() {
  useOpenAnywhere(openLater);
  const address = useRoute((route) => route.hash);
  return (
    <>
      <CrashGuard address={address}>
        <Suspense>
          <Screen />
        </Suspense>
      </CrashGuard>
      <OpenDialog />
      <Toasts />
    </>
  );
}
