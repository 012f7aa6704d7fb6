import { useState } from 'react';
import type { Envelope, Shelf } from '@critical-mass/storage/shelf.ts';
import { setDeleted } from '@critical-mass/storage/writer.ts';
import { Button } from '@critical-mass/ui/Button.tsx';
import { titleIn } from '../mend/title-in.ts';
import { useWords } from '../words/workshop.ts';
import { packs, rooms, texts, type Library } from './records.ts';

function Deleted<T extends Envelope>({
  shelf,
  record,
  title,
}: {
  shelf: Shelf<T>;
  record: T;
  title: string;
}) {
  const { library, app } = useWords();
  const [isAsking, setAsking] = useState(false);
  return (
    <li className="cluster">
      <span className="bin-title">
        {title} <span className="soft">{app.dateTime(record.updatedAt)}</span>
      </span>
      <Button label={library.bringBack} onClick={() => void setDeleted(shelf, record.id, false)} />
      <Button
        label={isAsking ? library.reallyDestroy : library.destroy}
        data-once
        onClick={() => {
          if (isAsking) void shelf.destroy(record);
          setAsking(!isAsking);
        }}
        onBlur={() => setAsking(false)}
      />
    </li>
  );
}

/** Deleted rooms, packs and texts stay here until they are deleted for good. */
export function Bin(props: Library) {
  const { library, app } = useWords();
  const isDeleted = (record: Envelope) => record.deletedAt !== null;
  const entries = [
    ...props.packs
      .filter(isDeleted)
      .map((record) => (
        <Deleted key={record.id} shelf={packs} record={record} title={record.title || app.untitledPack} />
      )),
    ...props.rooms
      .filter(isDeleted)
      .map((record) => (
        <Deleted key={record.id} shelf={rooms} record={record} title={record.level.title || app.untitled} />
      )),
    ...props.texts
      .filter(isDeleted)
      .map((record) => (
        <Deleted
          key={record.id}
          shelf={texts}
          record={record}
          title={library.textCalled(titleIn(record.text) || app.untitled)}
        />
      )),
  ];
  if (entries.length === 0) return null;
  return (
    <details className="card bin">
      <summary>{library.bin(entries.length)}</summary>
      <ul className="plain-list stack">{entries}</ul>
    </details>
  );
}
