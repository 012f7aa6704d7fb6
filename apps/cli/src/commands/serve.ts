import { InvalidArgumentError, type Command } from 'commander';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { Failure } from '../failure.ts';
import type { Host } from '../host.ts';
import { print } from '../output.ts';
import { serveFiles } from '../serve/files.ts';
import { addressOf, DEFAULT_PORT, listenAt, listenNear } from '../serve/listen.ts';

export function addServe(program: Command, host: Host): void {
  program
    .command('serve')
    .description('serve the web app on this computer (the default)')
    .option('--port <n>', `the port; 0 picks one (default: ${DEFAULT_PORT}, or else a free one)`, parsePort)
    .action(({ port }: { port?: number }) => serve(port, host));
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError('A port is a whole number from 0 to 65535.');
}

async function serve(wanted: number | undefined, { webRoot, stdout, stderr }: Host): Promise<void> {
  if (!existsSync(join(webRoot, 'index.html'))) {
    throw new Failure([`error: ${webRoot}: The web app is not built. Run "npm run build".`]);
  }
  const server = createServer(serveFiles(webRoot));
  const port = await (wanted === undefined ? listenNear(server, DEFAULT_PORT) : listenAt(server, wanted));
  if (wanted === undefined && port !== DEFAULT_PORT) {
    print(stderr, [`Port ${DEFAULT_PORT} is taken, so this is port ${port}.`]);
  }
  print(stdout, [`Critical Mass is at ${addressOf(port)}`, 'Press Ctrl+C to stop.']);
}
