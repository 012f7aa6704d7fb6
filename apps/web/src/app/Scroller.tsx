import { useRoute } from '@critical-mass/ui/route.ts';
import { useLayoutEffect, useRef, type ReactNode } from 'react';

const positions = new Map<string, number>();

/** The next visit to an address starts at its top. */
export const forgetScroll = (address: string) => positions.delete(address);

/** A screen's scrolling part. Coming back to its address finds it where it was left. */
export function Scroller({ children }: { children: ReactNode }) {
  const ref = useRef<HTMLElement>(null);
  const address = useRoute(({ hash }) => hash);
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element?.firstElementChild) return undefined;
    const wanted = positions.get(address) ?? 0;
    // A list may still be loading, and too short to scroll that far.
    const observer = new ResizeObserver(() => {
      if (element.scrollHeight - element.clientHeight < Math.floor(wanted)) return;
      element.scrollTop = wanted;
      observer.disconnect();
    });
    const remember = () => {
      observer.disconnect();
      positions.set(address, element.scrollTop);
    };
    if (wanted > 0) observer.observe(element.firstElementChild);
    element.addEventListener('scroll', remember);
    return () => {
      observer.disconnect();
      element.removeEventListener('scroll', remember);
    };
  }, [address]);
  return (
    <main ref={ref} className="scroller">
      {children}
    </main>
  );
}
