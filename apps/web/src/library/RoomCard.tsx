import { LIMITS, single } from '@critical-mass/level';
import { Copy, Share2, TextCursorInput, Trash2 } from 'lucide-react';
import { memo, useState } from 'react';
import { href } from '@critical-mass/ui/route.ts';
import { Thumbnail } from '@critical-mass/player/art/Thumbnail.tsx';
import ShareDialog from '../share/ShareDialog.tsx';
import { amend } from '@critical-mass/storage/writer.ts';
import { Button } from '@critical-mass/ui/Button.tsx';
import { Dialog } from '@critical-mass/ui/Dialog.tsx';
import { Field } from '@critical-mass/ui/Field.tsx';
import { focusNeighbourOf } from '@critical-mass/ui/focus.ts';
import { useWords } from '../words/workshop.ts';
import { withBestKnown } from './findings.ts';
import { importRooms } from './import-rooms.ts';
import { draftOf, rooms, type RoomRecord } from './records.ts';
import { removeWithUndo } from './remove.ts';
import { RoomFacts } from './RoomFacts.tsx';

function RenameDialog({ record, onClose }: { record: RoomRecord; onClose: () => void }) {
  const { library, forms } = useWords();
  const [title, setTitle] = useState(record.level.title ?? '');
  return (
    <Dialog title={library.rename} onClose={onClose}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          void amend(rooms, record.id, ({ level }) =>
            (level.title ?? '') === title ? null : { level: { ...level, title } },
          );
          onClose();
        }}
      >
        <Field label={forms.title}>
          {(control) => (
            <input
              {...control}
              data-first
              value={title}
              maxLength={LIMITS.title}
              onChange={({ target }) => setTitle(target.value)}
            />
          )}
        </Field>
        <Button type="submit" tone="primary" label={library.rename} />
      </form>
    </Dialog>
  );
}

export const RoomCard = memo(function RoomCard({ record, players }: { record: RoomRecord; players: number }) {
  const { library, app, share, results } = useWords();
  const [dialog, setDialog] = useState<'rename' | 'share' | null>(null);
  const draft = draftOf(record);
  const title = record.level.title || app.untitled;
  const close = () => setDialog(null);
  const duplicate = () => {
    const copyTitle = Array.from(library.copyOf(title)).slice(0, LIMITS.title).join('');
    if (draft) void importRooms(single({ ...draft, title: copyTitle }));
  };
  return (
    <li className="card room-card">
      <a href={href('edit', { room: record.id })}>
        {draft && <Thumbnail picture={draft} size={176} />}
        <h3>{title}</h3>
      </a>
      <RoomFacts record={record} />
      <p className="soft">{app.dateTime(record.updatedAt)}</p>
      {players > 0 && (
        <p>
          <a href={href('results', { room: record.id })}>{results.players(players)}</a>
        </p>
      )}
      <div className="card-actions" role="group" aria-label={title}>
        <Button
          icon={TextCursorInput}
          show="icon"
          tone="quiet"
          label={library.rename}
          onClick={() => setDialog('rename')}
        />
        <Button
          icon={Copy}
          show="icon"
          tone="quiet"
          label={library.duplicate}
          disabled={!draft}
          data-once
          onClick={duplicate}
        />
        <Button
          icon={Share2}
          show="icon"
          tone="quiet"
          label={share.title}
          disabled={!draft}
          onClick={() => setDialog('share')}
        />
        <Button
          icon={Trash2}
          show="icon"
          tone="quiet"
          label={library.delete}
          data-once
          onClick={({ currentTarget }) => {
            focusNeighbourOf(currentTarget);
            void removeWithUndo(rooms, record.id, title);
          }}
        />
      </div>
      {dialog === 'rename' && <RenameDialog record={record} onClose={close} />}
      {dialog === 'share' && draft && <ShareDialog content={single(withBestKnown(draft))} onClose={close} />}
    </li>
  );
});
