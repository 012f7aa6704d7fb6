import type { Plugin } from 'vite';

const POLICY = [
  "default-src 'none'",
  ...['script', 'style', 'img', 'font', 'worker', 'manifest', 'frame'].map((kind) => `${kind}-src 'self'`),
  // A `url=` link may name any site, and is fetched only once the player has agreed.
  'connect-src http: https:',
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** In the page itself, so that it holds on any static host. Hot reload needs inline code, so only builds get it. */
export const contentPolicy: Plugin = {
  name: 'content-policy',
  apply: 'build',
  transformIndexHtml: (html) =>
    html.replace(
      /<meta charset[^>]*>/,
      `$&\n    <meta http-equiv="Content-Security-Policy" content="${POLICY}" />`,
    ),
};
