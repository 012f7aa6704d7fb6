import { once } from 'node:events';
import { symlinkSync, writeFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { command, folderWith } from '../testing/command.ts';
import { serveFiles } from './files.ts';
import { listenAt, listenNear } from './listen.ts';

function temporaryServer(listener) {
  const server = createServer(listener);
  onTestFinished(() => void server.close());
  return server;
}

async function site() {
  const folder = folderWith({
    'web/index.html': 'home',
    'web/assets/app.js': 'script',
    'web/assets/app.css': 'style',
    'web/assets/a font.woff2': 'font',
    'web/room/index.html': 'room',
    'web/.hidden': 'private',
    'web-private/note.txt': 'private',
    'note.txt': 'private',
  });
  const root = join(folder, 'web');
  symlinkSync(join(folder, 'note.txt'), join(root, 'linked.txt'));
  symlinkSync(join(folder, 'web-private'), join(root, 'linked'));
  const port = await listenAt(temporaryServer(serveFiles(root)), 0);
  // Unlike fetch, this sends the path exactly as it is written.
  const get = async (path, options = {}) => {
    const [response] = await once(
      request({ host: '127.0.0.1', port, path, agent: false, ...options }).end(),
      'response',
    );
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  };
  return { root, get };
}

test.each([
  ['/?from=chat', 'home', 'text/html; charset=utf-8'],
  ['/room/', 'room', 'text/html; charset=utf-8'],
  ['/assets/app.js', 'script', 'text/javascript; charset=utf-8'],
  ['/assets/app.css', 'style', 'text/css; charset=utf-8'],
  ['/assets/a%20font.woff2', 'font', 'font/woff2'],
])('serves %s', async (path, body, type) => {
  const { get } = await site();
  expect(await get(path)).toMatchObject({ status: 200, body, headers: { 'content-type': type } });
});

test.each([
  '/missing.js',
  '/assets/',
  '/.hidden',
  '/../note.txt',
  '/%2e%2e/note.txt',
  '/assets/..%2f..%2fnote.txt',
  '/..%5cnote.txt',
  '/linked.txt',
  '/linked/note.txt',
  '/index.html%00',
  '/%E0%A4%A',
])('does not serve %s', async (path) => {
  const { get } = await site();
  expect(await get(path)).toMatchObject({ status: 404, body: 'Not found.\n' });
});

test("adds a folder's slash, staying on this host", async () => {
  const { get } = await site();
  expect(await get('//room?a=1')).toMatchObject({ status: 302, headers: { location: '/room/?a=1' } });
});

test('answers HEAD without a body, and refuses to write', async () => {
  const { get } = await site();
  expect(await get('/', { method: 'HEAD' })).toMatchObject({ body: '', headers: { 'content-length': '4' } });
  expect((await get('/', { method: 'PUT' })).status).toBe(405);
});

test('a browser may keep a file, but sees a rebuild at once', async () => {
  const { root, get } = await site();
  const first = await get('/');
  const headers = { 'if-none-match': first.headers.etag };
  expect(first.headers['cache-control']).toBe('no-cache');
  expect((await get('/', { headers })).status).toBe(304);
  writeFileSync(join(root, 'index.html'), 'HOME');
  expect((await get('/', { headers })).body).toBe('HOME');
});

test('binds loopback, and moves on from a preferred port that is taken', async () => {
  const taken = await listenAt(temporaryServer(), 0);
  const server = temporaryServer();
  const port = await listenNear(server, taken);
  expect(port).not.toBe(taken);
  expect(server.address()).toMatchObject({ address: '127.0.0.1', port });
});

test('a port that was asked for and is taken is an error', async () => {
  const taken = await listenAt(temporaryServer(), 0);
  const webRoot = folderWith({ 'index.html': '' });
  const { status, err } = await command(['serve', '--port', String(taken)], { webRoot });
  expect([status, err]).toEqual([1, expect.stringContaining(`Port ${taken} is taken`)]);
});

test('says so when the app is not built', async () => {
  const { status, err } = await command([], { webRoot: folderWith({}) });
  expect([status, err]).toEqual([1, expect.stringContaining('npm run build')]);
});
