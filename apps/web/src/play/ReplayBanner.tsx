import type { Level } from '@critical-mass/level';
import type { Offer } from '@critical-mass/player/offer.ts';
import type { Replay } from '@critical-mass/player/replay/read-replay.ts';
import ReplayNotice from '@critical-mass/player/replay/ReplayNotice.tsx';
import { Button } from '@critical-mass/ui/Button.tsx';
import { useRoute } from '@critical-mass/ui/route.ts';
import { LONGEST_NAME } from '@critical-mass/ui/settings.ts';
import { useWords } from '../words/words.ts';

interface Props {
  level: Level;
  replay: Replay;
  /** Null once nothing is being watched. */
  playYourself: Offer | null;
}

/** Says that this is a replay, whose it is, and anything that is wrong with it. */
export default function ReplayBanner({ level, replay, playYourself }: Props) {
  const { play, scores } = useWords();
  const { params } = useRoute();
  const name = params.get('name')?.slice(0, LONGEST_NAME);
  return (
    <>
      {playYourself && (
        <section className="notice cluster replay-banner" aria-label={play.replay}>
          <p className="grow">
            <strong>{play.replay}</strong>
            {name && (
              <>
                {' '}
                · <bdi>{name}</bdi>
              </>
            )}
            {params.has('hinted') && ` · ${scores.hinted}`}
          </p>
          <Button {...playYourself} />
        </section>
      )}
      <ReplayNotice level={level} replay={replay} />
    </>
  );
}
