import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { codeOf, Failure, reasonOf } from '../failure.ts';

const LOOPBACK = '127.0.0.1';
const ANY_FREE_PORT = 0;
const NEARBY_PORTS = 10;

export const DEFAULT_PORT = 1600;

export function addressOf(port: number): string {
  return `http://${LOOPBACK}:${port}/`;
}

/** Listens on exactly this port, and gives its number. */
export async function listenAt(server: Server, port: number): Promise<number> {
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (error) {
    const cause = codeOf(error) === 'EADDRINUSE' ? 'is taken' : `cannot be used: ${reasonOf(error)}`;
    throw new Failure([`error: Port ${port} ${cause}. Choose another, or --port 0 for any free one.`]);
  }
  return (server.address() as AddressInfo).port;
}

/** A browser keeps its saved rooms by port, so the fallback is predictable before it is random. */
export async function listenNear(server: Server, preferred: number): Promise<number> {
  for (let port = preferred; port < preferred + NEARBY_PORTS; port++) {
    const listening = await listenAt(server, port).catch(() => null);
    if (listening !== null) return listening;
  }
  return listenAt(server, ANY_FREE_PORT);
}
