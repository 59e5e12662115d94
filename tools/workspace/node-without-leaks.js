import { setTimeout } from 'node:timers/promises';
import { TestEnvironment } from 'jest-environment-node';
import { disableAsyncStorages } from './async-storages.js';
import { quickenGlobals } from './quick-globals.js';

const HOLDS_THE_PROCESS = /^(TCP|Process|Timeout)/;
const CLOSING_MS = 3000;
const STEP_MS = 20;

const heldOpen = () => process.getActiveResourcesInfo().filter((kind) => HOLDS_THE_PROCESS.test(kind));

/** Fails a suite that leaves a server, a socket, a process or a timer running. */
export default class NodeWithoutLeaks extends TestEnvironment {
  before = heldOpen();

  /**
   * @override
   * @returns {Promise<void>}
   */
  async setup() {
    await super.setup();
    quickenGlobals(this.getVmContext());
  }

  /**
   * @override
   * @returns {Promise<void>}
   */
  async teardown() {
    disableAsyncStorages();
    await super.teardown();
  }

  /** @returns {string[]} */
  leaked() {
    const now = heldOpen();
    for (const kind of this.before) if (now.includes(kind)) now.splice(now.indexOf(kind), 1);
    return now;
  }

  /** @param {{ name: string }} event @param {{ unhandledErrors: unknown[] }} state */
  async handleTestEvent({ name }, state) {
    if (name === 'run_start') this.before = heldOpen();
    if (name !== 'run_finish') return;
    for (let waited = 0; this.leaked().length > 0 && waited < CLOSING_MS; waited += STEP_MS)
      await setTimeout(STEP_MS);
    if (this.leaked().length > 0)
      state.unhandledErrors.push(
        new Error(
          `The suite left open: ${this.leaked().join(', ')}. Run it with --detectOpenHandles to see where.`,
        ),
      );
  }
}
