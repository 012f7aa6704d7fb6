import { newDraft, type Draft, type Level } from '@critical-mass/level';
import { Pencil } from 'lucide-react';
import { useState } from 'react';
import { carriesRoom, type Route } from '../app/route.ts';
import { LinkGate } from '../open/LinkGate.tsx';
import { createPlayer } from '../play/player.ts';
import { PlayScreen } from '../play/PlayScreen.tsx';
import { Button } from '../ui/Button.tsx';
import { useWords } from '../words/words.ts';
import { EditorScreen } from './EditorScreen.tsx';
import { Editor } from './model/editor.ts';
import { reportOf } from './report.ts';

function Test({ level }: { level: Level }) {
  const words = useWords();
  const [player] = useState(() => createPlayer(level));
  return (
    <PlayScreen
      player={player}
      actions={<Button icon={Pencil} label={words.editor.backToEditor} onClick={() => history.back()} />}
    />
  );
}

function Room({ draft, route }: { draft: Draft; route: Route }) {
  const [editor] = useState(() => new Editor(draft));
  const level = route.params.has('test') && reportOf(editor.draft).level;
  return level ? <Test level={level} /> : <EditorScreen editor={editor} />;
}

export default function EditorRoute({ route }: { route: Route }) {
  const [opening] = useState(route);
  if (!carriesRoom(opening)) return <Room draft={newDraft()} route={route} />;
  return (
    <LinkGate hash={opening.hash}>
      {({ levels }) => <Room draft={levels[0] ?? newDraft()} route={route} />}
    </LinkGate>
  );
}
