import {
  allErrors,
  hasOwnRules,
  load,
  makeCompactJson,
  makeJson,
  makeTextRoom,
  type Content,
  type Draft,
  type LinkOptions,
} from '@critical-mass/level';
import { Code, FileJson, Image, Text } from 'lucide-react';
import { useState } from 'react';
import { ProblemList } from '../open/ProblemList.tsx';
import { Button } from '@critical-mass/ui/Button.tsx';
import { Dialog } from '@critical-mass/ui/Dialog.tsx';
import { useWords } from '../words/workshop.ts';
import { download, downloadJson, fileName } from '@critical-mass/ui/download.ts';
import { isLoopback, useBase } from './address.ts';
import { EmbedSection } from './EmbedSection.tsx';
import { PageSection } from './PageSection.tsx';
import { useCopy } from './useCopy.ts';
import { LinkSection } from './LinkSection.tsx';
import { makePicture } from './picture.ts';
import './share.css';
import { useVerified } from './useVerified.ts';

interface Props {
  content: Content<Draft>;
  /** Makes the link a replay. */
  replay?: LinkOptions;
  /** The editor's text view holds changes that the room does not have. */
  hasUnappliedText?: boolean;
  onClose: () => void;
}

/** Starts again if another tab changes what is being shared. */
export default function ShareDialog(props: Props) {
  return <Sharing key={makeCompactJson(props.content)} {...props} />;
}

function Sharing({ content: given, replay, hasUnappliedText, onClose }: Props) {
  const { share, app, forms } = useWords();
  const { content, unverified, isSearching } = useVerified(given);
  const [isWarned, setWarned] = useState(replay !== undefined);
  // The room is checked just as its reader will check it.
  const [errors] = useState(() => allErrors(load(makeCompactJson(content))));
  const { status, setStatus, copy } = useCopy();
  // A link to this computer is of no use to a friend. The order is settled once, so that nothing moves as she types an address.
  const [isPageFirst] = useState(isLoopback(useBase()) && !replay);
  const [isEmbedding, setEmbedding] = useState(false);
  const [shownText, setShownText] = useState('');
  const room = content.pack ? undefined : content.levels[0];
  const title = content.pack?.title ?? room?.title ?? '';

  async function copyRows(draft: Draft) {
    if (!(await copy(makeTextRoom(draft), hasOwnRules(draft) ? share.rowsWithoutRules : share.rowsCopied)))
      setShownText(makeTextRoom(draft));
  }
  async function savePicture(draft: Draft) {
    const picture = await makePicture(draft);
    if (picture) download(fileName(title, 'png'), picture);
    else setStatus(share.noPicture);
  }
  const unapplied = hasUnappliedText && (
    <p className="notice" role="alert">
      {forms.textNotShared}
    </p>
  );
  if (errors.length === 0 && unverified.length > 0 && !isWarned) {
    const titles = unverified
      .slice(0, 10)
      .map((each) => each.title || app.untitled)
      .join(', ');
    return (
      <Dialog key="warning" title={share.title} onClose={onClose}>
        {unapplied}
        <p className="notice" role="alert">
          {room
            ? share.unverifiedRoom
            : share.unverifiedRooms(unverified.length > 10 ? `${titles}…` : titles)}{' '}
          {isSearching && share.looking}
        </p>
        <div className="cluster fills">
          <Button label={app.cancel} onClick={onClose} />
          <Button data-first label={share.shareAnyway} onClick={() => setWarned(true)} />
        </div>
      </Dialog>
    );
  }
  return (
    <Dialog title={share.title} onClose={onClose}>
      {unapplied}
      {errors.length === 0 ? (
        <>
          {isPageFirst && <PageSection {...{ content, title }} isFirst onStatus={setStatus} />}
          <LinkSection {...{ content, title, replay, copy }} isFirst={!isPageFirst} />
          {!isPageFirst && !replay && (
            <PageSection {...{ content, title }} isFirst={false} onStatus={setStatus} />
          )}
        </>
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
        {errors.length === 0 && !replay && (
          <Button
            icon={Code}
            label={share.embed}
            aria-expanded={isEmbedding}
            onClick={() => setEmbedding(!isEmbedding)}
          />
        )}
      </div>
      {isEmbedding && <EmbedSection {...{ content, title, copy }} />}
      {shownText && (
        <textarea className="link-field" readOnly rows={8} aria-label={share.rows} value={shownText} />
      )}
      <p className="share-status" role="status">
        {status}
      </p>
    </Dialog>
  );
}
