import { playEffect } from '@critical-mass/sound/speaker.ts';
import { Button } from '@critical-mass/ui/Button.tsx';
import { useState } from 'react';
import { useReducedMotion } from '../../kit/useMedia.ts';
import { useTicker } from '../../kit/useTicker.ts';
import { useWording } from '../../kit/wording.ts';
import { TUNES } from './tunes.ts';
import { minesweeperWords } from './words.ts';

const LETTERS_A_SECOND = 28;

export function About() {
  const { aboutText, showAll } = useWording(minesweeperWords);
  const [typed, setTyped] = useState(useReducedMotion() ? Infinity : 0);
  const isTyping = typed < aboutText.length;
  useTicker({
    isRunning: isTyping,
    stepsPerSecond: LETTERS_A_SECOND,
    step: () => {
      if (aboutText[typed]?.trim()) playEffect(TUNES.key);
      setTyped((count) => count + 1);
      return true;
    },
  });
  return (
    <>
      <p className="spoken">{aboutText}</p>
      <p className="teletype" aria-hidden>
        <span className="typed">{aboutText.slice(0, typed)}</span>
        <span className="untyped">{aboutText.slice(typed)}</span>
      </p>
      <Button label={showAll} aria-disabled={!isTyping} onClick={() => setTyped(Infinity)} />
    </>
  );
}
