import { readLevel, toLevelFile, type Draft } from '@critical-mass/level';
import { href, redirect, useRoute } from '@critical-mass/ui/route.ts';
import { draftOf, rooms, type RoomRecord } from '../library/records.ts';
import { downloadDraft } from './download-draft.ts';
import { Editing } from '@critical-mass/storage/editing.ts';
import { newId } from '@critical-mass/storage/shelf.ts';
import { setDeleted, type Contents } from '@critical-mass/storage/writer.ts';
import { toast } from '@critical-mass/ui/toast.ts';
import { currentWords } from '../words/workshop.ts';
import { ELSEWHERE, followDraft } from './follow-draft.ts';
import { keepHistory, keptHistory } from './kept-history.ts';
import { Editor } from './model/editor.ts';
import { Analysis } from './solving/analysis.ts';
import { keepPaused, keepSolved, keptPaused, keptSolved } from './solving/kept-moves.ts';
import { Study } from './solving/study.ts';

/** A room in the editor, saved after every change. */
export class OpenRoom {
  /** Unlike the record's id, it lasts through a fork. */
  readonly key = newId();
  readonly editor: Editor;
  readonly analysis: Analysis;
  readonly study: Study;
  readonly editing: Editing<RoomRecord>;
  private isFollowing = false;

  constructor(id: string, draft: Draft, record?: RoomRecord) {
    this.editor = new Editor(draft);
    this.analysis = new Analysis(this.editor);
    this.study = new Study(this.editor, this.analysis);
    const solved = keptSolved(id);
    if (solved) this.analysis.recall(solved);
    this.editor.set({
      history: keptHistory(id, draft),
      paused: keptPaused(id),
      unapplied: record?.unapplied ?? null,
      panel: record?.unapplied ? 'text' : null,
    });
    this.editing = new Editing(rooms, id, record ?? this.contents(), {
      show: (contents) => this.show(contents),
      forked: (formerId) => this.moveToCopy(formerId),
    });
    this.editor.store.subscribe((state, before) => {
      const isChanged = state.history.draft !== before.history.draft || state.unapplied !== before.unapplied;
      if (!isChanged || this.isFollowing) return;
      this.showAddress(this.editing.id);
      void this.editing.save(this.contents());
    });
    openRooms.set(id, this);
  }

  download(): void {
    downloadDraft(this.editor);
  }

  /** Keeps up with other tabs and restores, until the returned function is called. */
  follow(): () => void {
    const { editing } = this;
    const { library } = currentWords();
    const action = { label: library.bringBack, run: () => void setDeleted(rooms, editing.id, false) };
    if (editing.state.getState().isDeleted) toast(library.isDeleted, { action });
    const unsubscribe = editing.state.subscribe(({ isDeleted }, before) => {
      if (isDeleted && !before.isDeleted) toast(library.isDeleted, { action });
    });
    const stop = editing.follow();
    return () => {
      unsubscribe();
      stop();
    };
  }

  private contents(): Contents<RoomRecord> {
    return { level: toLevelFile(this.editor.draft), unapplied: this.editor.state.unapplied };
  }

  private show({ level, unapplied }: Contents<RoomRecord>): boolean {
    const { editor } = this;
    const { draft } = readLevel(level);
    if (!draft) return false;
    const history = followDraft(editor.state.history, draft);
    this.isFollowing = true;
    // As an edit first, so that the cursor, the selection and the brush stay true to the room.
    if (history.typingIn === ELSEWHERE) editor.edit(draft, { typingIn: ELSEWHERE });
    editor.set({ history, unapplied, ...(unapplied && !editor.state.unapplied && { panel: 'text' }) });
    this.isFollowing = false;
    return true;
  }

  private moveToCopy(formerId: string): void {
    openRooms.delete(formerId);
    openRooms.set(this.editing.id, this);
    this.showAddress(formerId);
    toast(currentWords().library.keptBoth, { stays: true });
  }

  /** Makes the address name the stored room, so that a reload finds it. */
  private showAddress(shownId: string): void {
    const { id } = this.editing;
    const { params } = useRoute.getState();
    if (params.get('room') !== shownId || (shownId === id && !params.has('new'))) return;
    const rest = [...params].filter(([name]) => name !== 'new');
    redirect(href('edit', { ...Object.fromEntries(rest), room: id }));
  }
}

/** Rooms keep their undo history while the tab lives, wherever its user goes in between. */
const openRooms = new Map<string, OpenRoom>();

// Otherwise a reload would make a cleared room final.
document.addEventListener('visibilitychange', () => {
  if (!document.hidden) return;
  for (const [id, { editor, analysis }] of openRooms) {
    keepHistory(id, editor.state.history);
    keepSolved(id, analysis.lastSolved);
    keepPaused(id, editor.state.paused);
  }
});

export async function openRoom(id: string): Promise<OpenRoom | null> {
  const record = await rooms.get(id);
  const open = openRooms.get(id);
  if (open) {
    await open.editing.catchUp();
    return open;
  }
  const draft = record && draftOf(record);
  return draft ? new OpenRoom(id, draft, record) : null;
}
