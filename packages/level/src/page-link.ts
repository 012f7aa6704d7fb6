/** The share link in a page that `makePage` made; null for any other text. A page that is cut short gives what there is. */
export function linkInPage(text: string): string | null {
  const isPage = /^\s*<!doctype html/i.test(text.slice(0, 200));
  return isPage ? (/<meta name="critical-mass" content="([^"]*)/.exec(text)?.[1] ?? null) : null;
}
