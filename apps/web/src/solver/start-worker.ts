export const startWorker = () =>
  new Worker(new URL('./solver.worker.ts', import.meta.url), { type: 'module' });
