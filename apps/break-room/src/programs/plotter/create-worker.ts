export const createWorker = () =>
  new Worker(new URL('./answer.worker.ts', import.meta.url), { type: 'module' });
