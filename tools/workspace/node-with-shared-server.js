import NodeWithoutLeaks from './node-without-leaks.js';

const DECLARING = ['describe', 'test', 'it', 'beforeAll', 'beforeEach', 'afterEach', 'afterAll'];

/**
 * In Jest's sandbox each suite would import the whole server afresh, and run it before V8 has optimised it.
 * So the server's suites are imported outside it (leave-sandbox.js), and Jest runs the tests that they declare.
 */
export default class NodeWithSharedServer extends NodeWithoutLeaks {
  /** @type {{ expect?: import('expect').Expect }} */
  #lent = {};

  /** @param {ConstructorParameters<typeof NodeWithoutLeaks>} args */
  constructor(...args) {
    super(...args);
    const [{ projectConfig }, { testPath }] = args;

    /** @param {typeof import('@jest/globals').jest} jest */
    this.global['importOutsideSandbox'] = async ({ fn, spyOn, restoreAllMocks }) => {
      // The sandbox's `expect` would not know this side's String or Error.
      const { expect } = await import('expect');
      const { importSuite } = await import('./import-suite.js');
      const declaring = Object.fromEntries(DECLARING.map((name) => [name, this.global[name]]));
      this.#lent = { ...projectConfig.globals, ...declaring, expect };
      Object.assign(globalThis, this.#lent);
      expect.setState({ testPath });
      // Fake timers and module mocks would reach only the sandbox, so they are left out.
      await importSuite(testPath, {
        '@jest/globals': { ...this.#lent, jest: { fn, spyOn, restoreAllMocks } },
      });
    };
  }

  /**
   * @override
   * @param {{ name: string, test?: { errors: unknown[] } }} event
   * @param {{ unhandledErrors: unknown[] }} state
   * @returns {Promise<void>}
   */
  async handleTestEvent(event, state) {
    if (event.name === 'test_done')
      for (const { error } of this.#lent.expect?.extractExpectedAssertionsErrors() ?? [])
        event.test?.errors.push(error);
    await super.handleTestEvent(event, state);
  }

  /**
   * @override
   * @returns {Promise<void>}
   */
  async teardown() {
    for (const name of Object.keys(this.#lent)) Reflect.deleteProperty(globalThis, name);
    await super.teardown();
  }
}
