import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { routes } from '@pavilion/contract/routes';

const read = (file: string) =>
  JSON.parse(readFileSync(resolve(import.meta.dirname, '../../../..', file), 'utf8'));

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

let served: Promise<string[]> | undefined;

const matches = (template: string, path: string) =>
  new RegExp(`^${template.replace(/:\w+|{\w+}/g, '[^/]+')}$`).test(path);

/** A 404 from an idle service could pass for the refusal that a test expects. */
export async function failIfIdle(url: string, readOpenApi: () => Promise<{ body: any }>) {
  const path = url.replace(/^\/api|\?.*/g, '');
  if (idleAreas().length === 0 || !Object.values(routes).some((route) => matches(route.path, path))) return;
  served ??= readOpenApi().then(({ body }) => Object.keys(body.paths));
  if (!(await served).some((template) => matches(template, `/api${path}`)))
    throw new Error(`Add the service of ${path} to metadata.testedWith in project.json.`);
}
