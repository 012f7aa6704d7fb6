import { configFor } from '@critical-mass/harness/config.ts';

export default configFor('break-room/');
