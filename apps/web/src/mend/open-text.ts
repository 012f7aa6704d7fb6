import type { Mendable } from '@critical-mass/level';
import { Editing } from '@critical-mass/storage/editing.ts';
import { contentsOf, stamped } from '@critical-mass/storage/writer.ts';
import { href, relabel, useRoute } from '@critical-mass/ui/route.ts';
import { toast } from '@critical-mass/ui/toast.ts';
import { createStore, type StoreApi } from 'zustand';
import { texts, type TextRecord } from '../library/records.ts';
import { currentWords } from '../words/workshop.ts';

/** A text on its screen, saved after every change. */
export class OpenText {
  readonly store: StoreApi<Mendable>;
  readonly editing: Editing<TextRecord>;

  constructor(record: TextRecord) {
    const route = useRoute.getState();
    this.store = createStore<Mendable>(() => contentsOf(record));
    this.editing = new Editing(texts, record.id, record, {
      show: (contents) => {
        this.store.setState(contents);
        return true;
      },
      forked: () => {
        if (useRoute.getState() === route) relabel(href('mend', { id: this.editing.id }));
        toast(currentWords().library.keptBoth, { stays: true });
      },
    });
  }

  type(text: string): void {
    this.store.setState({ text });
    void this.editing.save(this.store.getState(), { isTyped: true });
  }

  /** Deletes it for good, unless it has become something other than the text that rooms were made of. */
  async retire(text: string): Promise<void> {
    const record = await texts.get(this.editing.id);
    if (record?.text === text) await texts.destroy(record);
  }
}

/** Stores a text unless the same one is there already, and gives its id. */
export async function keepText(mendable: Mendable): Promise<string> {
  const same = (await texts.list()).records.find(
    ({ text, damage, deletedAt }) =>
      deletedAt === null && text === mendable.text && damage === mendable.damage,
  );
  if (same) return same.id;
  const record = stamped<TextRecord>(mendable);
  await texts.write(record, null);
  return record.id;
}
