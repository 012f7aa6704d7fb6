import { pluralFor } from '@critical-mass/words';

const plural = pluralFor('en');

export const files = {
  moreLinks: (count: number) =>
    `${plural(count, { one: 'more link came with this one, and is', other: 'more links came with this one, and are' })} not open yet.`,
  moreFiles: (count: number) =>
    `${plural(count, { one: 'more file came with this one, and is', other: 'more files came with this one, and are' })} not open yet.`,
  openNext: 'Open the next',
  notKept: 'This browser could not keep a copy of the file. After a reload, open the file again.',
  gone: 'Open the file again',
  goneWhy:
    'This address stands for a file that was opened in one browser, and this browser has no copy of it. Choose the file to carry on. If someone sent you the address, ask for the file or its share link.',
  askToFetch: (host: string) =>
    `This link asks to download a room from ${host}. That site will see your network address, but gets no cookies.`,
  fetch: 'Download it',
  fetching: 'Downloading…',
  fetchFaults: {
    scheme: 'A room can be downloaded only from an http or https address with no password in it.',
    unreachable:
      'The file could not be read. The site may be down, or may not let other sites read its files (CORS). Download the file yourself and open it here.',
    missing: 'There is no file at that address. It may have been moved or deleted.',
    refused: 'The site refused to give the file. It may be private.',
    html: 'That address is a web page, not a level file. Use the address of the raw file.',
    'too-large': 'The file is larger than the limit of 8 MiB.',
    timeout: 'The site took too long to answer. Try again later.',
  },
};
