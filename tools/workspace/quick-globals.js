import { runInContext } from 'node:vm';

/** Built-ins that no test replaces, as fake timers replace `Date`. */
const BUILT_INS =
  'Array, BigInt, Boolean, Error, Function, JSON, Map, Math, Number, Object, Promise, Reflect, RegExp, Set, String, Symbol, WeakMap, WeakSet';

/**
 * In Jest's sandbox, each read of a global is a slow call into Node. A read of a constant is not.
 * @param {import('node:vm').Context | null} sandbox
 * @returns {void}
 */
export function quickenGlobals(sandbox) {
  if (sandbox) runInContext(`const { ${BUILT_INS} } = globalThis;`, sandbox);
}
