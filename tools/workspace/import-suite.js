import { hash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { SourceTextModule, SyntheticModule } from 'node:vm';
import { transformSync, version } from '@swc/core';

/** @typedef {import('node:vm').Module} Module */

const ROOT = resolve(import.meta.dirname, '../..');
const COMPILED = join(ROOT, '.cache/jest/compiled');
const TEST_CODE = /^libs.testing\b|[/\\]test[/\\]/;
/** @type {import('@swc/core').Options} */
const SWC = { jsc: { target: 'es2022' }, sourceMaps: 'inline', inlineSourcesContent: false, swcrc: false };

const { paths } = JSON.parse(readFileSync(join(ROOT, 'tsconfig.base.json'), 'utf8')).compilerOptions;

/**
 * Stack traces find their way back to the source through the map in this copy.
 * @param {string} file
 * @returns {string} The path of the file's copy in JavaScript.
 */
function compiled(file) {
  const source = readFileSync(file, 'utf8');
  const copy = join(COMPILED, `${hash('sha1', JSON.stringify([version, SWC, file]) + source)}.js`);
  if (!existsSync(copy)) {
    const draft = `${copy}.${process.pid}`;
    mkdirSync(COMPILED, { recursive: true });
    writeFileSync(draft, transformSync(source, { ...SWC, filename: file }).code);
    renameSync(draft, copy);
  }
  return copy;
}

/**
 * @param {string} specifier
 * @param {string} importer
 * @returns {string | undefined} Nothing for a package.
 */
function sourceFileOf(specifier, importer) {
  if (specifier in paths) return join(ROOT, paths[specifier][0]);
  if (!specifier.startsWith('.')) return undefined;
  const path = resolve(dirname(importer), specifier);
  const file = [`${path}.ts`, join(path, 'index.ts'), path].find(existsSync);
  if (!file) throw new Error(`Cannot find module '${specifier}' from '${importer}'.`);
  return file;
}

/** @type {WeakMap<Module, string>} */
const fileOf = new WeakMap();

/** @type {Map<string, Promise<Module>>} */
const shared = new Map();

/**
 * @param {object} exported
 * @returns {Module}
 */
const moduleOf = (exported) =>
  new SyntheticModule(Object.keys(exported), function () {
    for (const [name, value] of Object.entries(exported)) this.setExport(name, value);
  });

/**
 * Two graphs that share a module cannot be linked at once.
 * @type {Promise<unknown>}
 */
let linking = Promise.resolve();

/**
 * Imports a suite. It gets its own copy of test code, and shares the product's with the process's other suites.
 * A loader hook such as tsx could not tell the two apart, and takes three times as long.
 * @param {string} suite
 * @param {Record<string, object>} standIns What to import in place of these packages.
 * @returns {Promise<void>}
 */
export async function importSuite(suite, standIns) {
  const own = new Map(
    Object.entries(standIns).map(([name, exported]) => [name, Promise.resolve(moduleOf(exported))]),
  );

  /** @type {(file: string) => Promise<Module>} */
  async function read(file) {
    const identifier = compiled(file);
    const module = new SourceTextModule(readFileSync(identifier, 'utf8'), {
      identifier,
      initializeImportMeta: (meta) =>
        Object.assign(meta, { url: pathToFileURL(file).href, filename: file, dirname: dirname(file) }),
      importModuleDynamically: (specifier) => run(specifier, file),
    });
    fileOf.set(module, file);
    return module;
  }

  /** @type {(specifier: string, importer: string) => Promise<Module>} */
  function find(specifier, importer) {
    const file = sourceFileOf(specifier, importer);
    const key = file ?? specifier;
    const modules = own.has(key) || (file && TEST_CODE.test(relative(ROOT, file))) ? own : shared;
    const module = modules.get(key) ?? (file ? read(file) : import(specifier).then(moduleOf));
    modules.set(key, module);
    return module;
  }

  /** @type {(specifier: string, importer: string) => Promise<Module>} */
  async function run(specifier, importer) {
    const module = await find(specifier, importer);
    const linked = linking.then(async () => {
      if (module.status === 'unlinked')
        await module.link((each, parent) => find(each, fileOf.get(parent) ?? importer));
    });
    linking = linked.catch(() => undefined);
    await linked;
    await module.evaluate();
    return module;
  }

  await run(`./${basename(suite)}`, suite);
}
