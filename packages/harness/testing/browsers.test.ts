import { expect, test } from 'vitest';
import { findBrowser } from './browsers.ts';

const ENV = {
  linux: { PATH: '/bin:/usr/bin' },
  darwin: { PATH: '/usr/bin', HOME: '/Users/me' },
  win32: {
    PATH: 'C:\\Windows;D:\\Tools',
    ProgramFiles: 'C:\\Program Files',
    'ProgramFiles(x86)': 'C:\\Program Files (x86)',
    LOCALAPPDATA: 'C:\\Users\\me\\AppData\\Local',
  },
};

test.each([
  ['linux', 'chromium', '/usr/bin/google-chrome'],
  ['linux', 'firefox', '/usr/bin/firefox-esr'],
  ['darwin', 'chromium', '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome'],
  ['darwin', 'firefox', '/Users/me/Applications/Firefox.app/Contents/MacOS/firefox'],
  ['win32', 'chromium', 'C:\\Users\\me\\AppData\\Local\\Google\\Chrome\\Application\\chrome.exe'],
  ['win32', 'chromium', 'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe'],
  ['win32', 'firefox', 'C:\\Program Files\\Mozilla Firefox\\firefox.exe'],
  ['win32', 'firefox', 'D:\\Tools\\firefox.exe'],
])('on %s, %s is found at %s', (platform, browser, file) => {
  expect(findBrowser(browser, { platform, env: ENV[platform], exists: (path) => path === file })).toBe(file);
});

test('a setting comes first, and a machine with no browser is no error', () => {
  const env = { ...ENV.linux, FIREFOX_PATH: '/opt/firefox' };
  expect(findBrowser('firefox', { platform: 'linux', env, exists: () => true })).toBe('/opt/firefox');
  expect(findBrowser('chromium', { platform: 'linux', env, exists: () => false })).toBeUndefined();
});
