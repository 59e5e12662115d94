import { TestEnvironment } from 'jest-environment-jsdom';
import { disableAsyncStorages } from './async-storages.js';
import { quickenGlobals } from './quick-globals.js';

/** jsdom lays nothing out, so no size ever changes. */
class StillResizeObserver {
  observe = () => undefined;
  unobserve = () => undefined;
  disconnect = () => undefined;
}

/** jsdom hides these from Node, and react-router and RTK Query need them. */
export default class JsdomWithFetch extends TestEnvironment {
  /**
   * @override
   * @returns {Promise<void>}
   */
  async setup() {
    await super.setup();
    quickenGlobals(this.getVmContext());
    Object.assign(this.global, {
      TextEncoder,
      TextDecoder,
      fetch,
      Headers,
      Request,
      Response,
      AbortController,
      AbortSignal,
      structuredClone,
      ResizeObserver: StillResizeObserver,
    });
  }

  /**
   * @override
   * @returns {Promise<void>}
   */
  async teardown() {
    disableAsyncStorages();
    await super.teardown();
  }
}
