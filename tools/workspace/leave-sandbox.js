/** A Jest transform that has a suite imported outside the sandbox. See node-with-shared-server.js. */
export default {
  /** @returns {{ code: string }} */
  process: () => ({ code: 'await importOutsideSandbox(import.meta.jest);' }),
};
