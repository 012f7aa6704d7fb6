import {
  allErrors,
  load,
  makeCompactJson,
  makeJson,
  makeTextRoom,
  type Content,
  type Draft,
} from '@critical-mass/level';
import { FileJson, Image, Text } from 'lucide-react';
import { useState } from 'react';
import { ProblemList } from '../open/ProblemList.tsx';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { useWords } from '../words/words.ts';
import { download, downloadJson, fileName } from './download.ts';
import { LinkSection } from './LinkSection.tsx';
import { makePicture } from './picture.ts';
import './share.css';

interface Props {
  content: Content<Draft>;
  /** Makes the link a replay. */
  moves?: string;
  onClose: () => void;
}

export default function ShareDialog({ content, moves, onClose }: Props) {
  const { share } = useWords();
  // The room is checked just as its reader will check it.
  const [errors] = useState(() => allErrors(load(makeCompactJson(content))));
  const [status, setStatus] = useState('');
  const [shownText, setShownText] = useState('');
  const room = content.pack ? undefined : content.levels[0];
  const title = content.pack?.title ?? room?.title ?? '';

  async function copy(text: string, done: string): Promise<boolean> {
    try {
      await navigator.clipboard.writeText(text);
      setStatus(done);
      return true;
    } catch {
      setStatus(share.copyByHand);
      return false;
    }
  }
  async function copyRows(draft: Draft) {
    if (!(await copy(makeTextRoom(draft), share.rowsCopied))) setShownText(makeTextRoom(draft));
  }
  async function savePicture(draft: Draft) {
    const picture = await makePicture(draft);
    if (picture) download(fileName(title, 'png'), picture);
    else setStatus(share.noPicture);
  }
  return (
    <Dialog title={share.title} onClose={onClose}>
      {errors.length === 0 ? (
        <LinkSection {...{ content, title, moves, copy }} />
      ) : (
        <>
          <p>{share.hasErrors}</p>
          <ProblemList problems={errors} />
        </>
      )}
      <h3 className="plate">{share.otherWays}</h3>
      <div className="cluster fills">
        <Button icon={FileJson} label={share.file} onClick={() => downloadJson(title, makeJson(content))} />
        {room && <Button icon={Text} label={share.rows} onClick={() => void copyRows(room)} />}
        {room && <Button icon={Image} label={share.picture} onClick={() => void savePicture(room)} />}
      </div>
      {shownText && (
        <textarea className="link-field" readOnly rows={8} aria-label={share.rows} value={shownText} />
      )}
      <p className="share-status" role="status">
        {status}
      </p>
    </Dialog>
  );
}
