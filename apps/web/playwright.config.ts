import { firefoxLaunch } from '@critical-mass/harness/browsers.ts';
import { configFor } from '@critical-mass/harness/config.ts';

export default configFor('', {
  name: 'firefox',
  testMatch: 'whole-path.test.ts',
  use: { browserName: 'firefox', channel: 'moz-firefox', launchOptions: firefoxLaunch() },
});
