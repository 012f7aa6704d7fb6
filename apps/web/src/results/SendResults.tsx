import type { Content } from '@critical-mass/level';
import { Button } from '@critical-mass/ui/Button.tsx';
import { Send } from 'lucide-react';
import { lazy, Suspense, useState } from 'react';
import { useWords } from '../words/words.ts';

const SendDialog = lazy(() => import('./SendDialog.tsx'));

export default function SendResults({ content }: { content: Content }) {
  const { app } = useWords();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon={Send} label={app.sendResults} onClick={() => setOpen(true)} />
      <Suspense>{isOpen && <SendDialog content={content} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
