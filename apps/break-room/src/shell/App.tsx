import { WhenAdviceIsDue } from '@critical-mass/ui/BackupBar.tsx';
import { useRoute } from '@critical-mass/ui/route.ts';
import { Toasts } from '@critical-mass/ui/Toasts.tsx';
import { UnsavedNotice } from '@critical-mass/ui/UnsavedNotice.tsx';
import { BackupAdvice } from './BackupAdvice.tsx';
import { programs } from './catalogue.ts';
import { Gallery } from './Gallery.tsx';
import { ProgramScreen } from './ProgramScreen.tsx';
import './shell.css';

export function App() {
  const { screen, hash } = useRoute();
  const program = programs.find(({ id }) => id === screen);
  return (
    <>
      {program ? <ProgramScreen key={hash} program={program} /> : <Gallery unknown={screen} />}
      <UnsavedNotice />
      {!program && (
        <WhenAdviceIsDue>
          <BackupAdvice />
        </WhenAdviceIsDue>
      )}
      <Toasts />
    </>
  );
}
