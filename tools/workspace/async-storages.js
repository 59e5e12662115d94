import { AsyncLocalStorage } from 'node:async_hooks';

/** @type {Set<AsyncLocalStorage<unknown>>} */
const inUse = new Set();

// Jest keeps its storages to itself, so they are noted as they are used.
AsyncLocalStorage.prototype.run = new Proxy(AsyncLocalStorage.prototype.run, {
  apply(run, storage, args) {
    inUse.add(storage);
    return Reflect.apply(run, storage, args);
  },
});

/**
 * Jest makes an AsyncLocalStorage for each suite and never disables it. Node 20 would copy the value of every
 * earlier suite's onto each new promise, and keep all their sandboxes in memory.
 * @returns {void}
 */
export function disableAsyncStorages() {
  for (const storage of inUse) storage.disable();
  inUse.clear();
}
