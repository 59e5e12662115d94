// Installs Pavilion outside the checkout, from `npm pack` and from a git URL, and uses each installation.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromiumPath } from '@pavilion/chromium';
import { tryInstallation } from './try-installation';

const ROOT = resolve(import.meta.dirname, '../..');
const scratch = mkdtempSync(join(tmpdir(), 'pavilion-package-'));

function npm(cwd: string, ...args: string[]): void {
  execFileSync('npm', [...args, '--loglevel=error', '--no-audit', '--no-fund'], {
    cwd,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
}

/** The browser journey that needs an installed package. */
function launchBrandOn(folder: string): void {
  const env = {
    ...process.env,
    CHROMIUM_PATH: chromiumPath(),
    PAVILION_INSTALLED: join(folder, 'node_modules/@pavilion/platform'),
  };
  const args = ['exec', '--no', '--', 'playwright', 'test', '--config=apps/e2e', 'src/installed/'];
  execFileSync('npm', args, { cwd: ROOT, env, stdio: 'inherit' });
}

const SOURCES: Record<string, () => string> = {
  pack() {
    npm(ROOT, 'pack', `--pack-destination=${scratch}`);
    const file = join(scratch, readdirSync(scratch).find((name) => name.endsWith('.tgz')) ?? '');
    console.log(`The package is ${(statSync(file).size / 1e6).toFixed(1)} MB.`);
    return file;
  },
  // npm takes the last commit, not the files as they stand.
  git: () => `git+${pathToFileURL(ROOT).href}`,
};

const chosen = process.argv.slice(2);
try {
  for (const name of chosen.length > 0 ? chosen : Object.keys(SOURCES)) {
    const source = SOURCES[name];
    if (!source) throw new Error(`There is no source "${name}". Choose pack or git.`);
    const startedAt = Date.now();
    const folder = join(scratch, name);
    mkdirSync(folder);
    writeFileSync(join(folder, 'package.json'), '{ "private": true }');
    npm(folder, 'install', source());
    await tryInstallation(folder);
    if (name === 'pack') launchBrandOn(folder);
    console.log(
      `From ${name}: it serves the three brands and takes a bet (${Math.round((Date.now() - startedAt) / 1000)} s).`,
    );
  }
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
