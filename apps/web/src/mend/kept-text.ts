import type { Mendable } from '@critical-mass/level';
import { createStore, type StoreApi } from 'zustand';
import { askToKeepStorage } from '@critical-mass/storage/persistence.ts';
import { newId } from '@critical-mass/storage/shelf.ts';
import { replaceText, storedTexts } from './text-store.ts';

interface State extends Mendable {
  /** It changes when another tab has written under it, so that both texts are kept. */
  readonly id: string;
  readonly updatedAt: number;
  readonly save: 'saving' | 'saved' | 'failed';
}

/** What this tab has opened. A text that storage refuses stays usable here until the tab closes. */
const opened = new Set<KeptText>();

/** A text that is being mended, saved after every change. */
export class KeptText {
  readonly store: StoreApi<State>;
  revision: string | null;
  private writes: Promise<void> = Promise.resolve();

  constructor(state: State, revision: string | null) {
    this.store = createStore(() => state);
    this.revision = revision;
  }

  get state(): State {
    return this.store.getState();
  }

  write(text = this.state.text): Promise<void> {
    opened.add(this);
    askToKeepStorage();
    this.store.setState({
      text,
      updatedAt: Date.now(),
      save: this.state.save === 'failed' ? 'failed' : 'saving',
    });
    // Of the changes that queue up behind a slow write, only the last needs storing.
    return (this.writes = this.writes.then(() => (text === this.state.text ? this.save() : undefined)));
  }

  async discard(): Promise<void> {
    await this.writes;
    opened.delete(this);
    await replaceText(this.state.id, this.revision, null);
  }

  private async save(): Promise<void> {
    const { id, text, damage, updatedAt } = this.state;
    const revision = newId();
    const outcome = await replaceText(id, this.revision, {
      version: 1,
      id,
      revision,
      updatedAt,
      text,
      damage,
    });
    if (outcome === 'clash') {
      this.store.setState({ id: newId() });
      return this.save();
    }
    if (outcome === 'saved') this.revision = revision;
    if (text === this.state.text) this.store.setState({ save: outcome });
  }
}

/** The newest first. */
export async function keptTexts(): Promise<KeptText[]> {
  // Only a text that was stored before the listing began can be missed in it.
  const settled = [...opened].filter((kept) => kept.state.save === 'saved');
  const records = await storedTexts();
  for (const kept of settled) {
    const { id, save } = kept.state;
    const isGone = !records.some((record) => record.id === id);
    if (save === 'saved' && isGone) opened.delete(kept);
  }
  for (const { id, text, damage, updatedAt, revision } of records) {
    const known = [...opened].find((kept) => kept.state.id === id);
    if (!known) opened.add(new KeptText({ id, text, damage, updatedAt, save: 'saved' }, revision));
    else if (known.state.save === 'saved' && updatedAt > known.state.updatedAt) {
      known.revision = revision;
      known.store.setState({ text, updatedAt });
    }
  }
  return [...opened].sort((a, b) => b.state.updatedAt - a.state.updatedAt);
}

/** Stores a text unless the same one is there already, and gives its id. */
export async function keepText({ text, damage }: Mendable): Promise<string> {
  const same = (await keptTexts()).find(({ state }) => state.text === text && state.damage === damage);
  const kept = same ?? new KeptText({ id: newId(), text, damage, updatedAt: 0, save: 'saving' }, null);
  await kept.write();
  return kept.state.id;
}

window.addEventListener('beforeunload', (event) => {
  if ([...opened].some((kept) => kept.state.save !== 'saved')) event.preventDefault();
});
