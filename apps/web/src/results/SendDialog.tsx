import {
  followAttempt,
  LIMITS,
  makeResultsJson,
  makeResultsLink,
  type Content,
  type RoomResults,
} from '@critical-mass/level';
import { Button } from '@critical-mass/ui/Button.tsx';
import { Dialog } from '@critical-mass/ui/Dialog.tsx';
import { downloadJson } from '@critical-mass/ui/download.ts';
import { Field } from '@critical-mass/ui/Field.tsx';
import { Select } from '@critical-mass/ui/Select.tsx';
import { changeSettings, LONGEST_NAME, useSettings } from '@critical-mass/ui/settings.ts';
import { FileJson, Link } from 'lucide-react';
import { memo, useState } from 'react';
import { keyOf } from '../play/room-key.ts';
import { LONG_LINK, useBase } from '../share/address.ts';
import '../share/share.css';
import { useCopy } from '../share/useCopy.ts';
import { useWords } from '../words/workshop.ts';
import { AttemptText } from './AttemptText.tsx';
import { amendDiary } from './diary.ts';
import { playedRooms, resultsOf } from './gather.ts';
import './results.css';

type Opinion = Partial<Pick<RoomResults, 'rating' | 'comment'>>;

const Attempts = memo(function Attempts({ level, attempts }: Pick<RoomResults, 'level' | 'attempts'>) {
  return (
    <ol className="attempts">
      {attempts.map((attempt) => (
        <li key={attempt.at}>
          <AttemptText attempt={attempt} followed={followAttempt(level, attempt)} />
        </li>
      ))}
    </ol>
  );
});

function RoomPart({
  room,
  startsOpen,
  onChange,
}: {
  room: RoomResults;
  startsOpen: boolean;
  onChange: (opinion: Opinion) => void;
}) {
  const { results: words, app } = useWords();
  const [isOpen, setOpen] = useState(startsOpen);
  const { level, attempts, rating, comment } = room;
  return (
    <details
      className="sent-room"
      open={isOpen}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>
        <strong>{level.title || app.untitled}</strong> · {words.attempts(attempts.length)}
      </summary>
      {isOpen && (
        <div className="stack">
          <Attempts level={level} attempts={attempts} />
          <Select
            label={words.send.rating}
            options={words.ratings.map((label, index) => [String(index), label] as const)}
            value={String(rating ?? 0)}
            onChange={(value) => onChange({ rating: Number(value) || null })}
          />
          <Field label={words.send.comment}>
            {(control) => (
              <textarea
                {...control}
                rows={2}
                maxLength={LIMITS.description}
                value={comment}
                onChange={({ target }) => onChange({ comment: target.value })}
              />
            )}
          </Field>
        </div>
      )}
    </details>
  );
}

/** Shows a player all that her results hold, and then gives them to her as a link or a file. It sends nothing. */
export default function SendDialog({ content, onClose }: { content: Content; onClose: () => void }) {
  const {
    results: { send: words },
    app,
    share,
  } = useWords();
  const base = useBase();
  const [rooms, setRooms] = useState(() => playedRooms(content));
  const name = useSettings((settings) => settings.playerName);
  const [link, setLink] = useState('');
  const { status, setStatus, copy } = useCopy();
  function change(room: RoomResults, opinion: Opinion) {
    setRooms(rooms.map((each) => (each === room ? { ...room, ...opinion } : each)));
    amendDiary(keyOf(room.level), () => opinion);
    forgetLink();
  }
  function forgetLink() {
    setLink('');
    setStatus('');
  }
  function copyLink() {
    const made = makeResultsLink(resultsOf(content, name, rooms), base);
    setLink(made);
    void copy(made, words.copied);
  }
  function save() {
    downloadJson(
      `${(content.pack ?? content.levels[0])?.title ?? ''} results`,
      makeResultsJson(resultsOf(content, name, rooms)),
    );
    setStatus(words.saved);
  }
  return (
    <Dialog title={app.sendResults} onClose={onClose}>
      <p>{rooms.length > 0 ? words.holds : words.nothingYet}</p>
      {rooms.map((room) => (
        <RoomPart
          key={keyOf(room.level)}
          room={room}
          startsOpen={rooms.length <= 2}
          onChange={(opinion) => change(room, opinion)}
        />
      ))}
      {rooms.length > 0 && (
        <>
          <Field label={words.name}>
            {(control) => (
              <input
                {...control}
                maxLength={LONGEST_NAME}
                value={name}
                onChange={({ target }) => {
                  changeSettings({ playerName: target.value });
                  forgetLink();
                }}
              />
            )}
          </Field>
          <div className="cluster fills">
            <Button icon={Link} tone="primary" label={share.copyLink} onClick={copyLink} />
            <Button icon={FileJson} label={words.file} onClick={save} />
          </div>
        </>
      )}
      {link && (
        <input
          className="link-field"
          readOnly
          aria-label={share.link}
          value={link}
          onFocus={({ target }) => target.select()}
        />
      )}
      {link.length > LONG_LINK && <p className="notice">{words.longLink}</p>}
      <p className="share-status" role="status">
        {status}
      </p>
    </Dialog>
  );
}
