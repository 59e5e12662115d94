import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, runPackage, TaskError } from './run';

const DIST = join(ROOT, 'dist');

const BUILT_FILES: Record<string, string> = {
  server: 'server/pavilion.js',
  backoffice: 'backoffice/index.html',
  'studio-site': 'studio-site/renderer/site.mjs',
};

export const brandIds = (): string[] =>
  readdirSync(join(ROOT, 'apps')).filter((id) => existsSync(join(ROOT, 'apps', id, 'src/brand.ts')));

/** Far quicker than asking Nx, which matters for a command that is run often. */
function sourceFingerprint(): string {
  const files = ['apps', 'libs', 'tools'].flatMap((top) =>
    readdirSync(join(ROOT, top), { recursive: true, encoding: 'utf8' }).map((name) => join(top, name)),
  );
  const hash = createHash('sha256');
  for (const file of ['package-lock.json', 'tsconfig.base.json', ...files.sort()]) {
    const { size, mtimeMs } = statSync(join(ROOT, file));
    hash.update(`${file} ${size} ${mtimeMs}\n`);
  }
  return hash.digest('hex');
}

/** The server serves whatever is built, so the build of a deleted brand must go too. */
export function removeDeletedBrands(): void {
  const built = join(DIST, 'brands');
  for (const id of existsSync(built) ? readdirSync(built) : []) {
    if (!brandIds().includes(id)) rmSync(join(built, id), { recursive: true });
  }
}

/** Builds those of the server, the back office and the brands that are missing or stale. */
export function build(projects: readonly string[]): void {
  const fingerprint = sourceFingerprint();
  const stampOf = (project: string): string => join(DIST, '.stamps', project);
  const isCurrent = (project: string): boolean =>
    existsSync(join(DIST, BUILT_FILES[project] ?? `brands/${project}/brand.json`)) &&
    existsSync(stampOf(project)) &&
    readFileSync(stampOf(project), 'utf8') === fingerprint;

  removeDeletedBrands();
  const stale = projects.filter((project) => !isCurrent(project));
  if (stale.length === 0) return;

  console.error(`Building ${stale.join(', ')}...`);
  const args = ['run-many', '--target=build', `--projects=${stale.join()}`, '--output-style=static'];
  if (!runPackage('nx', args, { toStderr: true, env: { PAVILION_DIST: '' } }))
    throw new TaskError('The build failed. The cause is in the lines above.');
  mkdirSync(join(DIST, '.stamps'), { recursive: true });
  for (const project of stale) writeFileSync(stampOf(project), fingerprint);
}

export const buildAll = (): void => build([...Object.keys(BUILT_FILES), ...brandIds()]);
