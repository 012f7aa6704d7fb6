import { allErrors, LIMITS, load, makeJson, makeLink, single } from '@critical-mass/level';
import { Download, FolderOpen, Link, Play, Redo2, Undo2 } from 'lucide-react';
import { useMemo } from 'react';
import { useStore } from 'zustand';
import { go, href } from '../app/route.ts';
import { TopBar } from '../app/TopBar.tsx';
import { bytesOf, pickFile } from '../open/pick-file.ts';
import { downloadJson } from '../share/download.ts';
import { Button } from '../ui/Button.tsx';
import { toast } from '../ui/toast.ts';
import { useWords } from '../words/words.ts';
import './editor.css';
import type { Editor } from './model/editor.ts';
import { Palette } from './Palette.tsx';
import { DragLayer } from './stage/DragLayer.tsx';
import { Lens } from './stage/lens.ts';
import { Stage } from './stage/Stage.tsx';

export function EditorScreen({ editor }: { editor: Editor }) {
  const { app, game, editor: words } = useWords();
  const lens = useMemo(() => new Lens(editor), [editor]);
  const title = useStore(editor.store, (state) => state.history.draft.title);

  async function copyLink() {
    await navigator.clipboard.writeText(makeLink(single(editor.draft), window.location.href));
    toast(words.linkCopied);
  }
  async function open(file: File) {
    const loaded = load(await bytesOf(file, LIMITS.inputBytes));
    const level = loaded.content?.levels[0];
    if (level) editor.edit(level);
    else
      toast(
        allErrors(loaded)
          .map((problem) => `${game.problem(problem)} ${game.place(problem.place)}`)
          .join(' '),
      );
  }
  return (
    <div className="screen">
      <TopBar title={title || app.untitled}>
        <Button icon={Undo2} show="icon" label={app.undo} onClick={() => editor.undo()} />
        <Button icon={Redo2} show="icon" label={app.redo} onClick={() => editor.redo()} />
        <Button
          icon={FolderOpen}
          show="shrinks"
          label={words.open}
          onClick={() => pickFile((file) => void open(file))}
        />
        <Button
          icon={Download}
          show="shrinks"
          label={words.save}
          onClick={() => downloadJson(title, makeJson(single(editor.draft)))}
        />
        <Button icon={Link} show="shrinks" label={words.copyLink} onClick={() => void copyLink()} />
        <Button
          icon={Play}
          show="shrinks"
          tone="primary"
          label={words.test}
          onClick={() => go(href('edit', { test: '1' }))}
        />
      </TopBar>
      <main className="editor">
        <DragLayer editor={editor} lens={lens}>
          <Palette editor={editor} />
          <Stage editor={editor} lens={lens} />
        </DragLayer>
      </main>
    </div>
  );
}
