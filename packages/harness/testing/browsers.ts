import { existsSync } from 'node:fs';
import { posix, win32 } from 'node:path';

/** How a browser is named on PATH, and where its installers put it on the systems that leave it off PATH. */
const BROWSERS = {
  chromium: {
    setting: 'CHROMIUM_PATH',
    names: ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'],
    darwin: ['Chromium', 'Google Chrome', 'Microsoft Edge'].map(
      (name) => `${name}.app/Contents/MacOS/${name}`,
    ),
    win32: [
      'Chromium/Application/chrome.exe',
      'Google/Chrome/Application/chrome.exe',
      'Microsoft/Edge/Application/msedge.exe',
    ],
  },
  firefox: {
    setting: 'FIREFOX_PATH',
    names: ['firefox-esr', 'firefox'],
    darwin: ['Firefox.app/Contents/MacOS/firefox'],
    win32: ['Mozilla Firefox/firefox.exe'],
  },
};

const THIS_MACHINE = { platform: process.platform, env: process.env, exists: existsSync };

/** Undefined leaves the choice to Playwright. It never throws, as tools load the config where there is no browser. */
export function findBrowser(browser: keyof typeof BROWSERS, { platform, env, exists } = THIS_MACHINE) {
  const { setting, names, ...installed } = BROWSERS[browser];
  const path = platform === 'win32' ? win32 : posix;
  const within = (folders: (string | undefined)[], files: string[]) =>
    files.flatMap((file) => folders.flatMap((folder) => (folder ? path.join(folder, file) : [])));
  const programs = names.map((name) => (platform === 'win32' ? `${name}.exe` : name));
  const applicationFolders =
    platform === 'win32'
      ? [env.ProgramFiles, env['ProgramFiles(x86)'], env.LOCALAPPDATA]
      : ['/Applications', env.HOME && `${env.HOME}/Applications`];
  const places = [
    ...within((env.PATH ?? '').split(path.delimiter), programs),
    ...within(applicationFolders, platform === 'win32' || platform === 'darwin' ? installed[platform] : []),
  ];
  return env[setting] || places.find((place) => exists(place));
}

export const chromiumLaunch = () => ({
  executablePath: findBrowser('chromium'),
  args: ['--disable-background-networking', '--disable-component-update', '--disable-quic'],
});

export const firefoxLaunch = () => ({ executablePath: findBrowser('firefox') });
