import { readdirSync } from 'node:fs';
import { join } from 'node:path';

/**
 * A library's test server runs these only if its project.json lists them in `metadata.testedWith`.
 * So a change to one reruns just the suites that can see it.
 */
export const OPTIONAL_SERVICES = ['bonuses', 'casino', 'providers', 'reports', 'sportsbook'];

/** The contract's folder, where it is not named as the service is. @type {Record<string, string>} */
const DOMAINS = { bonuses: 'bonus' };

/**
 * The source of a server without those services, as Nx inputs.
 * @param {string} workspace
 * @param {string[]} leftOut
 * @returns {string[]}
 */
export function serviceFolders(workspace, leftOut) {
  /** @type {(parent: string, without: string[]) => string[]} */
  const sourcesIn = (parent, without) =>
    readdirSync(join(workspace, parent))
      .filter((name) => !without.includes(name))
      .map((name) => `${parent}/${name}/src`);
  return [
    'apps/server/src',
    'libs/testing/server',
    ...sourcesIn('libs/server', leftOut),
    ...sourcesIn('libs/shared', ['contract']),
    ...sourcesIn(
      'libs/shared/contract',
      leftOut.map((service) => DOMAINS[service] ?? service),
    ),
  ].map((folder) => `{workspaceRoot}/${folder}/**/*`);
}
