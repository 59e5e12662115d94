import { execFileSync, spawnSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { installIfStale, isInstalled } from '@pavilion/install';

const ROOT = resolve(import.meta.dirname, '../../..');
export const CACHE = join(ROOT, '.cache/storybook-changes');
const BUILDS = join(CACHE, 'builds');
const KEPT_BUILDS = 4;

export interface Side {
  name: string;
  /** Builds it if need be, and returns its folder. */
  build(): string;
}

const git = (args: string[], env?: object): string =>
  execFileSync('git', args, {
    cwd: ROOT,
    encoding: 'utf8',
    stdio: 'pipe',
    env: { ...process.env, ...env },
  }).trim();

function buildStorybook(source: string, name: string, folder: string): string {
  if (!existsSync(join(source, '.storybook'))) throw new Error(`There is no Storybook in ${name}.`);
  console.error(`Building the Storybook of ${name}...`);
  // Named only when whole, so that an interrupted build is never taken for a kept one.
  const unfinished = `${folder}.part`;
  mkdirSync(BUILDS, { recursive: true });
  const command = [
    'node_modules/storybook/dist/bin/dispatcher.js',
    'build',
    '--quiet',
    '--disable-telemetry',
  ];
  const { status, stdout, stderr } = spawnSync(process.execPath, [...command, '--output-dir', unfinished], {
    cwd: source,
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(`${stdout}${stderr}\nThe Storybook of ${name} could not be built.`);
  rmSync(folder, { recursive: true, force: true });
  renameSync(unfinished, folder);
  return folder;
}

/** From a copy of its files, so that the checkout and its index are left alone. */
function buildCommit(commit: string, name: string): string {
  const folder = join(BUILDS, commit);
  if (existsSync(folder)) {
    utimesSync(folder, new Date(), new Date());
    return folder;
  }
  const source = mkdtempSync(join(tmpdir(), 'pavilion-revision-'));
  try {
    const ownIndex = { GIT_INDEX_FILE: join(source, '.index') };
    git(['read-tree', commit], ownIndex);
    git(['checkout-index', '--all', `--prefix=${source}/`], ownIndex);
    if (existsSync(join(source, '.storybook')) && !isInstalled(source, ROOT)) installIfStale(source);
    else symlinkSync(join(ROOT, 'node_modules'), join(source, 'node_modules'), 'junction');
    return buildStorybook(source, name, folder);
  } finally {
    rmSync(source, { recursive: true, force: true });
  }
}

function commitOf(revision: string): string {
  try {
    return git(['rev-parse', '--verify', '--end-of-options', `${revision}^{commit}`]);
  } catch {
    throw new Error(
      `"${revision}" is neither a git revision of this checkout nor the folder of a built Storybook.`,
    );
  }
}

/** A revision, the folder of a built Storybook, or with neither the working tree. */
export function sideOf(given?: string): Side {
  if (given === undefined) {
    const name = 'the working tree';
    return { name, build: () => buildStorybook(ROOT, name, join(BUILDS, 'working-tree')) };
  }
  const folder = resolve(process.env['INIT_CWD'] ?? '', given);
  if (existsSync(join(folder, 'iframe.html'))) return { name: given, build: () => folder };
  const commit = commitOf(given);
  const name = commit.startsWith(given) ? given : `${given} (${commit.slice(0, 8)})`;
  return { name, build: () => buildCommit(commit, name) };
}

export function dropOldBuilds(): void {
  if (!existsSync(BUILDS)) return;
  const folders = readdirSync(BUILDS).map((name) => join(BUILDS, name));
  folders.sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs);
  for (const folder of folders.slice(KEPT_BUILDS)) rmSync(folder, { recursive: true, force: true });
}
