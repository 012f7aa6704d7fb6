import { stopTune } from '@critical-mass/sound/output.ts';
import { Button } from '@critical-mass/ui/Button.tsx';
import { CrashGuard } from '@critical-mass/ui/CrashGuard.tsx';
import { useCommonWords } from '@critical-mass/ui/language.ts';
import { href } from '@critical-mass/ui/route.ts';
import { RotateCw } from 'lucide-react';
import { Suspense, useEffect } from 'react';
import { useWording } from '../kit/wording.ts';
import type { Program } from './catalogue.ts';
import { Header } from './Header.tsx';
import { shellWords } from './words.ts';

function Crashed() {
  const { app } = useCommonWords();
  const { crashedWhy } = useWording(shellWords);
  return (
    <div className="page narrow">
      <div className="card stack">
        <h2>{app.crashed}</h2>
        <p role="alert">{crashedWhy}</p>
        <Button icon={RotateCw} label={app.reload} onClick={() => window.location.reload()} />
      </div>
    </div>
  );
}

export function ProgramScreen({ program: { id, card, View } }: { program: Program }) {
  const words = useWording(shellWords);
  const { title } = useWording(card);
  useEffect(() => stopTune, []);
  return (
    <div className="screen">
      <Header title={title} caption={words.name} back={{ href: href(''), label: words.allPrograms }} />
      <main className="scroller">
        <CrashGuard address={id} fallback={<Crashed />}>
          <Suspense fallback={<p className="page soft loading">{words.loading}</p>}>
            <View />
          </Suspense>
        </CrashGuard>
      </main>
    </div>
  );
}
