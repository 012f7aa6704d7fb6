import type { LucideIcon } from 'lucide-react';

export function TileFace({ icon: Icon, title, line }: { icon: LucideIcon; title: string; line: string }) {
  return (
    <>
      <Icon aria-hidden />
      <span>
        {title} <span className="soft">{line}</span>
      </span>
    </>
  );
}
