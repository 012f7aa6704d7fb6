import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

function findProgram(setting: string, names: string[]): string {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const found = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  const path = process.env[setting] ?? found;
  if (!path) throw new Error(`No ${names[0]} on PATH. Install it, or set ${setting} to its executable.`);
  return path;
}

export const chromiumLaunch = () => ({
  executablePath: findProgram('CHROMIUM_PATH', [
    'chromium',
    'chromium-browser',
    'google-chrome',
    'google-chrome-stable',
  ]),
  args: ['--disable-background-networking', '--disable-component-update', '--disable-quic'],
});

export const firefoxLaunch = () => ({
  executablePath: findProgram('FIREFOX_PATH', ['firefox-esr', 'firefox']),
});
