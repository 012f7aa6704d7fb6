import { toLevelFile, type Draft } from '@critical-mass/level';
import { createStore, type StoreApi } from 'zustand';
import { href, redirect, useRoute } from '@critical-mass/ui/route.ts';
import { draftOf, rooms, type RoomRecord } from '../library/records.ts';
import { downloadDraft } from './download-draft.ts';
import { setDeleted, Writer } from '@critical-mass/storage/writer.ts';
import { toast } from '@critical-mass/ui/toast.ts';
import { currentWords } from '../words/workshop.ts';
import { keepHistory, keptHistory } from './kept-history.ts';
import { Editor } from './model/editor.ts';
import { Analysis } from './solving/analysis.ts';

export type SaveState = 'new' | 'saving' | 'saved' | 'failed';

/** A room in the editor, saved after every change. */
export class OpenRoom {
  readonly editor: Editor;
  readonly analysis: Analysis;
  readonly saveState: StoreApi<SaveState>;
  readonly writer: Writer<RoomRecord>;
  private saves = 0;

  constructor(id: string, draft: Draft, record?: RoomRecord) {
    this.editor = new Editor(draft);
    this.analysis = new Analysis(this.editor);
    this.editor.set({
      history: keptHistory(id, draft),
      unapplied: record?.unapplied ?? null,
      panel: record?.unapplied ? 'text' : null,
    });
    this.writer = new Writer(rooms, id, record);
    this.saveState = createStore<SaveState>(() =>
      !record ? 'new' : rooms.isUnsaved(id) ? 'failed' : 'saved',
    );
    this.editor.store.subscribe((state, before) => {
      if (state.history.draft !== before.history.draft || state.unapplied !== before.unapplied)
        void this.save();
    });
    openRooms.set(id, this);
  }

  download(): void {
    downloadDraft(this.editor);
  }

  async save(): Promise<void> {
    const { editor, writer, saveState } = this;
    const { id } = writer;
    const hadFailed = saveState.getState() === 'failed';
    const ticket = ++this.saves;
    if (!hadFailed) saveState.setState('saving', true);
    this.showAddress(id);
    const outcome = await writer.save({
      level: toLevelFile(editor.draft),
      unapplied: editor.state.unapplied,
    });
    const words = currentWords().library;
    if (outcome === 'copied' && openRooms.delete(id)) {
      openRooms.set(writer.id, this);
      this.showAddress(id);
      toast(words.keptBoth, { stays: true });
    }
    if (ticket !== this.saves) return;
    saveState.setState(outcome === 'failed' ? 'failed' : 'saved', true);
  }

  /** Makes the address name the stored room, so that a reload finds it. */
  private showAddress(shownId: string): void {
    const { params } = useRoute.getState();
    if (params.get('room') !== shownId || (shownId === this.writer.id && !params.has('new'))) return;
    const test = params.get('test');
    redirect(href('edit', { room: this.writer.id, ...(test && { test }) }));
  }
}

/** Rooms keep their undo history while the tab lives, wherever its user goes in between. */
const openRooms = new Map<string, OpenRoom>();

// Otherwise a reload would make a cleared room final.
document.addEventListener('visibilitychange', () => {
  if (document.hidden) for (const [id, { editor }] of openRooms) keepHistory(id, editor.state.history);
});

export async function openRoom(id: string): Promise<OpenRoom | null> {
  const record = await rooms.get(id);
  const open = openRooms.get(id);
  if (record?.deletedAt) {
    const { library } = currentWords();
    toast(library.isDeleted, {
      action: { label: library.bringBack, run: () => void setDeleted(rooms, id, false) },
    });
  }
  // It has been deleted for good, or the site's data cleared; the next change stores it again.
  if (!record && open?.saveState.getState() === 'saved') open.saveState.setState('new', true);
  if (open && (!record || open.writer.isUpToDateWith(record))) return open;
  const draft = record && draftOf(record);
  return draft ? new OpenRoom(id, draft, record) : null;
}
