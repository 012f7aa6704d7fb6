import { chapters, ending } from '@critical-mass/campaign/chapters';
import { CHAPTER_LOOKS } from '@critical-mass/player/art/chapter-looks.ts';
import { useMemo } from 'react';
import { href, type Route } from '@critical-mass/ui/route.ts';
import { useWords } from '../words/workshop.ts';
import Series from './Series.tsx';

export default function CampaignRoute({ route }: { route: Route }) {
  const { home, rooms: texts } = useWords();
  const sections = useMemo(
    () => chapters(texts).map((chapter) => ({ ...chapter, look: CHAPTER_LOOKS[chapter.id] })),
    [texts],
  );
  return (
    <Series
      title={home.campaign}
      sections={sections}
      ending={ending(texts)}
      list={href('campaign')}
      roomId={route.params.get('room')}
      moves={route.params.get('moves')}
    />
  );
}
