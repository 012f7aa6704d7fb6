import HintWorker from './hint.worker.ts?worker&inline';

/** Takes the place of the app's own in the one-file player, which has no other file to start a worker from. */
export const startWorker = () => new HintWorker();
