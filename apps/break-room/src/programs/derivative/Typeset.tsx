import katex from 'katex';
import 'katex/dist/katex.min.css';
import { useLayoutEffect, useRef } from 'react';

export function Typeset({ latex }: { latex: string }) {
  const place = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // Inline, so that a long formula wraps, but with full-size fractions.
    if (place.current) katex.render(`\\displaystyle ${latex}`, place.current, { throwOnError: false });
  }, [latex]);
  // eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- The keyboard must be able to scroll a wide fraction.
  return <div ref={place} className="typeset" tabIndex={0} />;
}
