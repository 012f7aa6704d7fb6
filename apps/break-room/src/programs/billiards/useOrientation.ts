import { useWindowEvent } from '@critical-mass/ui/useWindowEvent.ts';
import { useState } from 'react';
import { LEVEL, UPRIGHT, type Orientation } from './orientation.ts';

/** What the page needs above and below the table. billiards.css has the same figure. */
const OTHER_HEIGHT = 280;

function larger(): Orientation {
  const isSingleColumn = window.innerWidth <= 900;
  const width = window.innerWidth - (isSingleColumn ? 30 : 390);
  return window.innerHeight - OTHER_HEIGHT > width ? UPRIGHT : LEVEL;
}

/** Whichever way makes the table larger. */
export function useOrientation(): Orientation {
  const [orientation, setOrientation] = useState(larger);
  useWindowEvent('resize', () => {
    // A phone's keyboard shrinks the window, and must not swap the axes of what is being typed.
    if (!document.activeElement?.matches('.billiards-typed input')) setOrientation(larger());
  });
  return orientation;
}
