import { Button, LinkButton } from '@critical-mass/ui/Button.tsx';
import { href } from '@critical-mass/ui/route.ts';
import { Download, RotateCw } from 'lucide-react';
import { useWords } from '../words/words.ts';
import { Notice } from './Notice.tsx';
import { useRescue } from './rescue.ts';

export function Crashed() {
  const { app } = useWords();
  const { download } = useRescue();
  return (
    <Notice title={app.crashed}>
      <p role="alert">{app.crashedWhy}</p>
      <div className="cluster">
        {download && <Button icon={Download} tone="primary" label={app.downloadDraft} onClick={download} />}
        <Button icon={RotateCw} label={app.reload} onClick={() => window.location.reload()} />
        <LinkButton href={href('')} label={app.home} />
      </div>
    </Notice>
  );
}
