import { playEffect } from '@critical-mass/sound/speaker.ts';
import { Button, LinkButton } from '@critical-mass/ui/Button.tsx';
import { Dialog } from '@critical-mass/ui/Dialog.tsx';
import { useCommonWords } from '@critical-mass/ui/language.ts';
import { Preferences } from '@critical-mass/ui/Preferences.tsx';
import { changeSettings, useSettings } from '@critical-mass/ui/settings.ts';
import { ArrowLeft, Settings, Volume2, VolumeX } from 'lucide-react';
import { useEffect, useState } from 'react';
import { SOUNDS } from '../kit/sounds.ts';

interface Props {
  title: string;
  /** What the title is a part of. */
  caption: string;
  back: { href: string; label: string };
}

export function Header({ title, caption, back }: Props) {
  const { settings } = useCommonWords();
  const hasSound = useSettings((all) => all.hasSound);
  const [isOpen, setOpen] = useState(false);
  useEffect(() => {
    document.title = `${title} · ${caption}`;
  }, [title, caption]);
  return (
    <header className="top-bar">
      <LinkButton icon={ArrowLeft} show="icon" {...back} />
      <div className="grow heading">
        <p className="plate">{caption}</p>
        <h1>{title}</h1>
      </div>
      <Button
        icon={hasSound ? Volume2 : VolumeX}
        show="icon"
        tone="quiet"
        role="switch"
        aria-checked={hasSound}
        label={settings.hasSound}
        onClick={() => changeSettings({ hasSound: !hasSound })}
      />
      <Button icon={Settings} show="shrinks" label={settings.title} onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={settings.title} onClose={() => setOpen(false)}>
          <Preferences onVolume={() => playEffect(SOUNDS.good)} />
        </Dialog>
      )}
    </header>
  );
}
