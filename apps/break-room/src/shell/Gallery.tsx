import { useLanguage } from '@critical-mass/ui/language.ts';
import { href } from '@critical-mass/ui/route.ts';
import { UpdateOffer } from '@critical-mass/ui/UpdateOffer.tsx';
import { useEffect, useRef } from 'react';
import { useWording } from '../kit/wording.ts';
import { programs, type Program } from './catalogue.ts';
import { Header } from './Header.tsx';
import { shellWords } from './words.ts';

const SECTIONS = [...new Set(programs.map(({ section }) => section))];

const programsIn = (wanted: string) => programs.filter(({ section }) => section === wanted);

/** Coming back, the keyboard and the scroll carry on from the program that was opened. */
let lastOpened: string | undefined;

function remember(id: string): void {
  lastOpened = id;
}

function Tile({ id, card, picture }: Program) {
  const { title, line } = card[useLanguage()];
  const ref = useRef<HTMLAnchorElement>(null);
  useEffect(() => {
    if (id === lastOpened) ref.current?.focus();
  }, [id]);
  return (
    <li>
      <a ref={ref} className="card program-tile" href={href(id)} onClick={() => remember(id)}>
        <img src={picture} width={160} height={100} alt="" />
        <h3>{title}</h3>
        <p className="soft">{line}</p>
      </a>
    </li>
  );
}

export function Gallery({ unknown }: { unknown: string }) {
  const words = useWording(shellWords);
  return (
    <div className="screen">
      <Header title={words.name} caption="Critical Mass" back={{ href: '../', label: words.mainGame }} />
      <main className="scroller">
        <div className="page">
          <UpdateOffer />
          {unknown ? (
            <p className="notice" role="alert">
              {words.unknown(unknown.slice(0, 40))}
            </p>
          ) : (
            <p className="welcome">{words.welcome}</p>
          )}
          {SECTIONS.map((section) => (
            <section key={section} className="stack">
              <h2>{words.sections[section]}</h2>
              <ul className="plain-list gallery">
                {programsIn(section).map((program) => (
                  <Tile key={program.id} {...program} />
                ))}
              </ul>
            </section>
          ))}
        </div>
      </main>
    </div>
  );
}
