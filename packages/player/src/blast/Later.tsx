import { useEffect, useState, type ReactNode } from 'react';

/** Shows its children only when their time comes, so that making them is no part of the answer to a key. */
export function Later({ ms, children }: { ms: number; children: ReactNode }) {
  const [isDue, setDue] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setDue(true), ms);
    return () => clearTimeout(timer);
  }, [ms]);
  return isDue && children;
}
