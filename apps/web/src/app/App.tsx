import { lazy, Suspense } from 'react';
import { openLater } from '../open/open-later.ts';
import { useOpenAnywhere, useOpening } from '../open/opening.ts';
import { PlayRoute } from '../play/PlayRoute.tsx';
import { Toasts } from '@critical-mass/ui/Toasts.tsx';
import { CrashGuard } from '@critical-mass/ui/CrashGuard.tsx';
import { Crashed } from './Crashed.tsx';
import { Surroundings } from './Surroundings.tsx';
import { useRoute } from '@critical-mass/ui/route.ts';

const EditorRoute = lazy(() => import('../editor/EditorRoute.tsx'));
const LibraryScreen = lazy(() => import('../library/LibraryScreen.tsx'));
const RandomRoute = lazy(() => import('../random/RandomRoute.tsx'));
const HomeScreen = lazy(() => import('../home/HomeScreen.tsx'));
const CampaignRoute = lazy(() => import('../play/CampaignRoute.tsx'));
const GuideScreen = lazy(() => import('../guide/GuideScreen.tsx'));
const AboutScreen = lazy(() => import('../guide/AboutScreen.tsx'));
const FameScreen = lazy(() => import('../scores/FameScreen.tsx'));
const SettingsScreen = lazy(() => import('../settings/SettingsScreen.tsx'));
const MendRoute = lazy(() => import('../mend/MendRoute.tsx'));
const PackScreen = lazy(() => import('../library/PackScreen.tsx'));
const EmbedRoute = lazy(() => import('../embed/EmbedRoute.tsx'));
const ResultsRoute = lazy(() => import('../results/ResultsRoute.tsx'));
const OpenDialog = lazy(async () => ({ default: (await import('../open/OpenDialog.tsx')).OpenDialog }));

function Screen() {
  const route = useRoute();
  switch (route.screen) {
    case 'play':
      return <PlayRoute route={route} />;
    case 'embed':
      return <EmbedRoute route={route} />;
    case 'results':
      return <ResultsRoute route={route} />;
    case 'campaign':
      return <CampaignRoute route={route} />;
    case 'guide':
      return <GuideScreen />;
    case 'about':
      return <AboutScreen />;
    case 'fame':
      return <FameScreen />;
    case 'settings':
      return <SettingsScreen />;
    case 'edit':
      return <EditorRoute route={route} />;
    case 'mend':
      return <MendRoute key={route.hash} route={route} />;
    case 'calendar':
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
  useOpenAnywhere((input) => {
    // Someone else's page shows the room that it chose.
    if (useRoute.getState().screen !== 'embed') openLater(input);
  });
  const address = useRoute((route) => route.hash);
  const isOpening = useOpening((opening) => Object.values(opening).some(Boolean));
  return (
    <Surroundings>
      <CrashGuard address={address} fallback={<Crashed />}>
        <Suspense>
          <Screen />
        </Suspense>
      </CrashGuard>
      <CrashGuard address={address} fallback={null}>
        <Suspense>{isOpening && <OpenDialog />}</Suspense>
      </CrashGuard>
      <Toasts />
    </Surroundings>
  );
}
