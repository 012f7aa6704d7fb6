// The rules live beside the plugins that they import.
export { default } from './tooling/lint-rules.js';
