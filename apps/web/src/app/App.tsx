import { lazy, Suspense } from 'react';
import { HomeScreen } from '../home/HomeScreen.tsx';
import { PlayRoute } from '../play/PlayRoute.tsx';
import { Toasts } from '../ui/Toasts.tsx';
import { useRoute } from './route.ts';

const EditorRoute = lazy(() => import('../editor/EditorRoute.tsx'));

function Screen() {
  const route = useRoute();
  switch (route.screen) {
    case 'play':
      return <PlayRoute key={route.hash} route={route} />;
    case 'edit':
      return <EditorRoute route={route} />;
    default:
      return <HomeScreen />;
  }
}

export function App() {
  return (
    <>
      <Suspense>
        <Screen />
      </Suspense>
      <Toasts />
    </>
  );
}
