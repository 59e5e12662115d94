import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './built';

const read = (file: string) => JSON.parse(readFileSync(join(ROOT, file), 'utf8'));

/**
 * A library's suites get an optional service only if its project.json names it in `metadata.testedWith`.
 * Nx reads the same list, so a change to a service reruns just the suites that run it. Other suites get them all.
 */
export function idleAreas() {
  const suite = globalThis.expect?.getState().testPath ?? '';
  const [library] = /libs.server.[\w-]+/.exec(suite) ?? [];
  if (!library) return [];
  const { testedWith = [] } = read(`${library}/project.json`).metadata ?? {};
  return Object.entries<any>(read('libs/testing/server/optional-services.json'))
    .filter(([service]) => !testedWith.includes(service))
    .map(([, { area }]) => area);
}
