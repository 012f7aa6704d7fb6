import { createStore, type StoreApi } from 'zustand';
import { merge } from './merge.ts';
import { copyIdOf, sameStamp, type Envelope, type Outcome, type Shelf } from './shelf.ts';
import { watch } from './watch.ts';
import { contentsOf, Writer, type Contents } from './writer.ts';

export interface EditingState {
  readonly save: 'new' | 'saving' | 'saved' | 'failed';
  readonly isDeleted: boolean;
  /** Counts the changes that came from elsewhere. */
  readonly followed: number;
}

/** The screen on which a record is edited. */
export interface EditingScreen<T extends Envelope> {
  /** Shows what was changed elsewhere, without saving it. False if it cannot. */
  show(contents: Contents<T>): boolean;
  /** Both sides changed the same thing, so the editing has moved to a copy. */
  forked(formerId: string): void;
}

/** One record open for editing. It follows other writers, joins their changes with its own, and forks on a clash. */
export class Editing<T extends Envelope> {
  id: string;
  readonly state: StoreApi<EditingState>;
  private readonly shelf: Shelf<T>;
  private readonly screen: EditingScreen<T>;
  private writer: Writer<T>;
  /** The last contents that were both on the screen and in storage. */
  private agreed: Contents<T>;
  private savesUnderWay = 0;

  /** `start` is the stored record, or the contents of one that is not stored until it is changed. */
  constructor(shelf: Shelf<T>, id: string, start: T | Contents<T>, screen: EditingScreen<T>) {
    const record = 'revision' in start ? start : undefined;
    this.shelf = shelf;
    this.id = id;
    this.screen = screen;
    this.writer = new Writer(shelf, id, record);
    this.agreed = record ? contentsOf(record) : start;
    this.state = createStore<EditingState>(() => ({ ...this.stateOf(record), followed: 0 }));
  }

  async save(contents: Contents<T>, how?: { isTyped: boolean }): Promise<Outcome> {
    if (this.state.getState().save !== 'failed') this.state.setState({ save: 'saving' });
    this.savesUnderWay++;
    const outcome = await this.writer.save(contents, how);
    this.savesUnderWay--;
    if (outcome === 'saved' && this.writer.id === this.id) {
      this.agreed = contents;
      if (this.savesUnderWay === 0) this.state.setState({ save: 'saved', isDeleted: false });
    } else await this.catchUp();
    return outcome;
  }

  /** Keeps up with storage until the returned function is called. */
  follow(): () => void {
    return watch(this.shelf, () => this.catchUp());
  }

  async catchUp(): Promise<void> {
    // A save finds out for itself whether anyone else has written, and comes here if so.
    if (this.savesUnderWay > 0) return;
    const { shelf, id } = this;
    const { latest } = this.writer;
    const stored = await shelf.get(id);
    const isCurrent = stored !== undefined && sameStamp(stored, latest);
    const copy = latest && !isCurrent ? await shelf.get(copyIdOf({ id, writer: latest.writer })) : undefined;
    // What was typed meanwhile must not be painted over.
    if (this.writer.latest !== latest) return this.catchUp();
    if (copy?.deletedAt === null && sameStamp(copy, latest)) return this.settleClash(stored, copy);
    if (stored && !isCurrent && this.show(contentsOf(stored))) this.startFrom(stored);
    else if (isCurrent && !shelf.isUnsaved(id)) this.agreed = contentsOf(stored);
    this.state.setState(this.stateOf(stored));
  }

  /** The copy is already safe in storage, and goes only once its changes are in the original. */
  private async settleClash(stored: T | undefined, copy: T): Promise<void> {
    const joined = stored && merge(this.agreed, contentsOf(copy), contentsOf(stored));
    if (joined && this.show(joined)) {
      this.startFrom(stored);
      if ((await this.save(joined)) !== 'failed') await this.shelf.destroy(copy);
      return;
    }
    const formerId = this.id;
    this.startFrom(copy);
    this.state.setState(this.stateOf(copy));
    this.screen.forked(formerId);
  }

  private show(contents: Contents<T>): boolean {
    const isShown = this.screen.show(contents);
    if (isShown) this.state.setState(({ followed }) => ({ followed: followed + 1 }));
    return isShown;
  }

  private startFrom(record: T): void {
    this.id = record.id;
    this.writer = new Writer(this.shelf, record.id, record);
    this.agreed = contentsOf(record);
  }

  private stateOf(record: T | undefined): Omit<EditingState, 'followed'> {
    if (!record) return { save: 'new', isDeleted: false };
    return {
      save: this.shelf.isUnsaved(record.id) ? 'failed' : 'saved',
      isDeleted: record.deletedAt !== null,
    };
  }
}
