import { Download, Trash2 } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { setDeleted } from '@critical-mass/storage/writer.ts';
import { Button } from '@critical-mass/ui/Button.tsx';
import { download, fileName } from '@critical-mass/ui/download.ts';
import { href, redirect } from '@critical-mass/ui/route.ts';
import { toast } from '@critical-mass/ui/toast.ts';
import { TopBar } from '../app/TopBar.tsx';
import { BackupHint } from '../library/BackupAdvice.tsx';
import { importRooms } from '../library/import-rooms.ts';
import { packs, rooms, texts } from '../library/records.ts';
import { removeWithUndo } from '../library/remove.ts';
import { useWords } from '../words/workshop.ts';
import { CodeArea, type CodeAreaHandle } from './CodeArea.tsx';
import './mend.css';
import type { OpenText } from './open-text.ts';
import { ProblemButtons } from './ProblemButtons.tsx';
import { ProposalView } from './ProposalView.tsx';
import { titleIn } from './title-in.ts';
import { useOnce } from './useOnce.ts';
import { useReading } from './useReading.ts';

const MOST_PROBLEMS = 20;

function downloadText(text: string): void {
  const extension = text.trimStart().startsWith('{') ? 'json' : 'txt';
  download(fileName(titleIn(text), extension), new Blob([text], { type: 'text/plain' }));
}

/** A text that did not open, as its writer wrote it. No room is made of it until she says so. */
export function MendScreen({ kept }: { kept: OpenText }) {
  const { mend, app, forms, library } = useWords();
  const { editing } = kept;
  const { text, damage } = useStore(kept.store);
  const { save, isDeleted } = useStore(editing.state);
  const { problems, proposal, source, isCurrent } = useReading(text, damage);
  const isExact = proposal?.guesses.length === 0;
  const area = useRef<CodeAreaHandle>(null);
  const [firstPlace] = useState(problems[0]?.place);
  useEffect(() => firstPlace && area.current?.reveal(firstPlace), [firstPlace]);
  useEffect(() => editing.follow(), [editing]);

  const openRooms = useOnce(async () => {
    if (!proposal) return;
    const address = await importRooms(proposal.content);
    // The text goes only once stored rooms hold all of it, and they hold no comments.
    if (isExact && !rooms.isUnsaved() && !packs.isUnsaved() && !/\/[/*]/.test(text)) await kept.retire(text);
    else toast(mend.textStays);
    redirect(address);
  });
  function discard() {
    void removeWithUndo(texts, editing.id, titleIn(text) || app.untitled);
    redirect(href('rooms'));
  }

  return (
    <div className="screen">
      <TopBar title={mend.title}>
        <span className={save === 'failed' ? 'bad' : 'soft'} data-testid="save-state">
          {library.saveStates[save]}
        </span>
        <BackupHint />
        <Button icon={Download} show="shrinks" label={mend.download} onClick={() => downloadText(text)} />
        <Button icon={Trash2} show="shrinks" label={forms.discardText} onClick={discard} />
      </TopBar>
      <main className="mending">
        <CodeArea
          ref={area}
          label={mend.yourText}
          text={text}
          readText={source}
          problems={problems}
          isInvalid={!isExact}
          onChange={(typed) => kept.type(typed)}
        />
        <div className="card stack">
          {isDeleted && (
            <div className="notice stack" role="status">
              <p>{mend.isDeleted}</p>
              <Button label={library.bringBack} onClick={() => void setDeleted(texts, editing.id, false)} />
            </div>
          )}
          {damage && <p className="notice">{mend.damage[damage]}</p>}
          <p role="status">
            {problems.length === 0 ? mend.readable : isExact ? mend.editorCanHold : mend.howTo}
          </p>
          <ProblemButtons
            problems={problems}
            most={MOST_PROBLEMS}
            onChoose={(place) => area.current?.goTo(place)}
          />
          {proposal && (
            <>
              {!isExact && <h2>{problems.length > 0 ? mend.orAccept : mend.beforeOpening}</h2>}
              <ProposalView proposal={proposal} />
              <Button
                tone={isExact || problems.length === 0 ? 'primary' : 'plain'}
                label={isExact ? mend.open : mend.acceptAndOpen}
                disabled={!isCurrent}
                data-once
                onClick={openRooms}
              />
            </>
          )}
        </div>
      </main>
    </div>
  );
}
