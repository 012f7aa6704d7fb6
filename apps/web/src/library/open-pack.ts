import { Editing } from '@critical-mass/storage/editing.ts';
import type { Outcome } from '@critical-mass/storage/shelf.ts';
import { amend, contentsOf, type Contents } from '@critical-mass/storage/writer.ts';
import { href, relabel, useRoute } from '@critical-mass/ui/route.ts';
import { toast } from '@critical-mass/ui/toast.ts';
import { createStore, type StoreApi } from 'zustand';
import { currentWords } from '../words/workshop.ts';
import { moveRoom, putBack } from './pack-rooms.ts';
import { packs, type PackRecord } from './records.ts';
import { offerUndo } from './remove.ts';

type Pack = Contents<PackRecord>;

export type PackText = 'title' | 'author' | 'introduction' | 'ending';

/** A pack on its screen, saved after every change. */
export class OpenPack {
  readonly store: StoreApi<Pack>;
  /** The title as of the last pause in typing. Renaming the page and the tab costs too much to do at each key. */
  readonly settledTitle: StoreApi<string>;
  readonly editing: Editing<PackRecord>;

  /** Without a record it is a new pack, which is not stored until it is changed. */
  constructor(id: string, record?: PackRecord) {
    const pack = record ? contentsOf(record) : { title: '', author: '', rooms: [] };
    const route = useRoute.getState();
    this.store = createStore<Pack>(() => pack);
    this.settledTitle = createStore(() => pack.title);
    this.editing = new Editing(packs, id, record ?? pack, {
      show: (contents) => {
        this.store.setState(contents, true);
        this.settleTitle();
        return true;
      },
      forked: () => {
        if (useRoute.getState() === route) relabel(href('pack', { id: this.editing.id }));
        toast(currentWords().library.keptBoth, { stays: true });
      },
    });
  }

  private get ids(): string[] {
    return this.store.getState().rooms;
  }

  private settleTitle(): void {
    this.settledTitle.setState(this.store.getState().title, true);
  }

  type(field: PackText, text: string): void {
    this.store.setState({ [field]: text });
    void this.editing.save(this.store.getState(), { isTyped: true }).then(() => this.settleTitle());
  }

  private arrange(rooms: string[]): Promise<Outcome> {
    this.store.setState({ rooms });
    return this.editing.save(this.store.getState());
  }

  add(id: string): void {
    if (!this.ids.includes(id)) void this.arrange([...this.ids, id]);
  }

  move(id: string, target: string): void {
    if (id !== target) void this.arrange(moveRoom(this.ids, id, target));
  }

  async takeOut(id: string, title: string): Promise<void> {
    const before = this.ids;
    const outcome = await this.arrange(before.filter((each) => each !== id));
    // The toast outlives this screen, so it works on the stored pack, which any screen follows.
    offerUndo(currentWords().library.tookOut(title), outcome, () =>
      amend(packs, this.editing.id, ({ rooms }) => ({ rooms: putBack(rooms, before, id) })),
    );
  }
}
