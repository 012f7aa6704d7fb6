import { LIMITS, makeCompactJson, makeLink, type Content } from '@critical-mass/level';
import type { Command } from 'commander';
import { baseOption } from '../base.ts';
import { encodingOption, type InputOptions } from '../encoding.ts';
import type { Host } from '../host.ts';
import { INPUT_HELP, readContent } from '../input.ts';
import { print } from '../output.ts';

/** The most characters that each takes in an address. */
const FIREFOX_LONGEST = 2 ** 20;
const CHROME_LONGEST = 2 ** 21;

export function addLink(program: Command, host: Host): void {
  program
    .command('link')
    .description('print the share link of a level or pack')
    .argument('<input>', INPUT_HELP)
    .addOption(baseOption('the address of the web app'))
    .addOption(encodingOption())
    .action(async (input: string, { base, ...options }: InputOptions & { base: string }) => {
      const content = await readContent(input, options, host);
      const link = makeLink(content, base);
      print(host.stdout, [link]);
      const obstacle = obstacleTo(link, content);
      if (obstacle) print(host.stderr, [`warning: ${obstacle} Share the file instead, or split the pack.`]);
    });
}

function obstacleTo(link: string, content: Content): string | null {
  // Text grows on its way into UTF-8, so a file within the limit can make a link that is not.
  if (Buffer.byteLength(makeCompactJson(content)) > LIMITS.inputBytes) {
    return 'This link will not open: it unpacks to more than the limit of 8 MiB.';
  }
  if (link.length <= FIREFOX_LONGEST) return null;
  const [browsers, longest] =
    link.length > CHROME_LONGEST ? ['Chrome or Firefox', CHROME_LONGEST] : ['Firefox', FIREFOX_LONGEST];
  const count = (characters: number) => characters.toLocaleString('en');
  return `This link is too long to open in ${browsers}: it has ${count(link.length)} characters, which is over ${count(longest)}.`;
}
