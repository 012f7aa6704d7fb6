import type { Level } from '@critical-mass/level';
import type { Report } from './generator.worker.ts';
import type { Recipe } from './recipe.ts';

interface Options {
  readonly signal?: AbortSignal;
  readonly onProgress?: (share: number) => void;
}

/** The generator cannot be interrupted, so each room gets a worker of its own, which an abort ends. */
export async function generateRoom(recipe: Recipe, { signal, onProgress }: Options = {}): Promise<Level> {
  signal?.throwIfAborted();
  const worker = new Worker(new URL('./generator.worker.ts', import.meta.url), { type: 'module' });
  try {
    return await new Promise((resolve, reject) => {
      const fail = (event: Event) => {
        event.preventDefault();
        reject(new Error('The generator has stopped.'));
      };
      signal?.addEventListener('abort', fail);
      worker.addEventListener('error', fail);
      worker.addEventListener('message', ({ data }: MessageEvent<Report>) => {
        if (typeof data === 'number') onProgress?.(data);
        else resolve(data);
      });
      worker.postMessage(recipe);
    });
  } finally {
    worker.terminate();
  }
}
