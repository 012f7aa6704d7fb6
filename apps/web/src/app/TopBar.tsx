import { useEffect, type ReactNode } from 'react';
import { useWords } from '../words/words.ts';
import { href } from '@critical-mass/ui/route.ts';

/** The one-file player has it inside. */
const ICON = (import.meta.env.VITE_ICON as string | undefined) ?? 'icon.svg';

interface Props {
  title: string;
  /** A small line above the title. */
  caption?: string;
  /** Shown in place of the title, which is then only spoken. */
  heading?: ReactNode;
  children?: ReactNode;
}

export function TopBar({ title, caption, heading, children }: Props) {
  const { app } = useWords();
  useEffect(() => {
    document.title = title === app.name ? title : `${title} · ${app.name}`;
  }, [title, app.name]);
  return (
    <header className="top-bar">
      <a className="home-link" href={href('')} title={app.home}>
        <img src={ICON} width={38} height={38} alt={app.home} />
      </a>
      <div className={heading ? 'spoken' : 'grow'}>
        {caption && <p className="plate">{caption}</p>}
        <h1>{title}</h1>
      </div>
      {heading}
      {children}
    </header>
  );
}
