import { lookup } from 'mrmime';
import { createHash } from 'node:crypto';
import { readFile, realpath, stat } from 'node:fs/promises';
import type { IncomingMessage, OutgoingHttpHeaders, RequestListener } from 'node:http';
import { join, sep } from 'node:path';

interface Answer {
  readonly status: number;
  readonly headers?: OutgoingHttpHeaders;
  readonly body?: Buffer;
}

const NOT_FOUND: Answer = {
  status: 404,
  headers: { 'Content-Type': 'text/plain; charset=utf-8' },
  body: Buffer.from('Not found.\n'),
};

/** Answers with the files under `root` as they are now. The usual static servers follow links out of it. */
export function serveFiles(root: string): RequestListener {
  return (request, response) => {
    void answer(root, request)
      // A malformed address, or a file that is missing or that a rebuild has just removed.
      .catch(() => NOT_FOUND)
      .then(({ status, headers, body }) => {
        response.writeHead(status, {
          'Cache-Control': 'no-cache',
          'X-Content-Type-Options': 'nosniff',
          ...(body && { 'Content-Length': body.length }),
          ...headers,
        });
        response.end(body);
      });
  };
}

async function answer(root: string, { method, url = '/', headers }: IncomingMessage): Promise<Answer> {
  if (method !== 'GET' && method !== 'HEAD') return { status: 405, headers: { Allow: 'GET, HEAD' } };
  const [path = ''] = url.split('?', 1);
  const names = decodeURIComponent(path).split(/[/\\]/).filter(Boolean);
  if (names.some((name) => name.startsWith('.'))) return NOT_FOUND;
  if (path.endsWith('/')) names.push('index.html');

  const realRoot = await realpath(root);
  const file = await realpath(join(realRoot, ...names));
  if (!file.startsWith(realRoot + sep)) return NOT_FOUND;
  const stats = await stat(file);
  if (stats.isDirectory()) {
    // Without the slash, the page's relative addresses would point one folder too high.
    const folder = `/${names.map(encodeURIComponent).join('/')}/`;
    return { status: 302, headers: { Location: folder + url.slice(path.length) } };
  }
  if (!stats.isFile()) return NOT_FOUND;

  const body = await readFile(file);
  const ETag = `"${createHash('sha256').update(body).digest('base64url')}"`;
  if (headers['if-none-match'] === ETag) return { status: 304, headers: { ETag } };
  return { status: 200, headers: { ETag, 'Content-Type': contentTypeOf(file) }, body };
}

function contentTypeOf(file: string): string {
  const type = lookup(file) ?? 'application/octet-stream';
  return type.startsWith('text/') ? `${type}; charset=utf-8` : type;
}
