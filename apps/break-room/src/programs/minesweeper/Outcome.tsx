import { stopTune } from '@critical-mass/sound/output.ts';
import { Button } from '@critical-mass/ui/Button.tsx';
import { useSettings } from '@critical-mass/ui/settings.ts';
import { SkipForward, Undo2 } from 'lucide-react';
import { useEffect, useState } from 'react';
import { Ending } from '../../kit/Ending.tsx';
import { useWording } from '../../kit/wording.ts';
import { LEVELS } from './levels.ts';
import type { Round } from './useRound.ts';
import { minesweeperWords } from './words.ts';

function SkipTune({ seconds }: { seconds: number }) {
  const { skipTune } = useWording(minesweeperWords);
  const hasSound = useSettings((settings) => settings.hasSound);
  const [isPlaying, setPlaying] = useState(seconds > 0);
  useEffect(() => {
    const timer = setTimeout(() => setPlaying(false), hasSound ? seconds * 1000 : 0);
    return () => clearTimeout(timer);
  }, [seconds, hasSound]);
  return (
    isPlaying && (
      <Button
        icon={SkipForward}
        label={skipTune}
        onClick={({ currentTarget }) => {
          currentTarget.closest('section')?.focus();
          stopTune();
          setPlaying(false);
        }}
      />
    )
  );
}

interface Props {
  round: Round;
  onAgain: () => void;
  onTakeBack: () => void;
}

export function Outcome({
  round: { game, levelId, watch, score, tuneSeconds = 0 },
  onAgain,
  onTakeBack,
}: Props) {
  const words = useWording(minesweeperWords);
  if (game.status === 'lost') {
    return (
      <Ending title={words.lost} tone="bad" onAgain={onAgain}>
        <div>
          <Button icon={Undo2} label={words.takeBack} onClick={onTakeBack} />
        </div>
      </Ending>
    );
  }
  return (
    <Ending title={words.won} tone="good" score={score} onAgain={onAgain}>
      <div className="cluster">
        <p className="grow">
          {words.summary(words.levels[levelId], watch.seconds)}{' '}
          {score ? words.sum(LEVELS[levelId].threshold, watch.seconds, score.score) : words.unscored}
        </p>
        <SkipTune seconds={tuneSeconds} />
      </div>
    </Ending>
  );
}
