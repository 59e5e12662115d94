import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** @returns {void} */
export function requireNode() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major > 20 || (major === 20 && minor >= 19)) return;
  console.error(`Pavilion needs Node 20.19 or later, and this is ${process.versions.node}.`);
  process.exit(1);
}

/**
 * @param {string} file
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
const packagesIn = (file) => (existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {});

/**
 * Whether npm's own record of node_modules already has every locked version.
 * @param {string} locked The folder of the package-lock.json.
 * @param {string} root The folder of the node_modules.
 * @returns {boolean}
 */
export function isInstalled(locked, root) {
  const installed = packagesIn(join(root, 'node_modules/.package-lock.json'));
  return Object.entries(packagesIn(join(locked, 'package-lock.json'))).every(
    ([path, { version, optional }]) => path === '' || optional || installed[path]?.version === version,
  );
}

/**
 * @param {string} root
 * @returns {void}
 */
export function installIfStale(root) {
  if (isInstalled(root, root)) return;

  console.error('Installing packages (about a minute, first time only)...');
  // Standard output belongs to the command that follows. No package here needs its install script.
  const { status } = spawnSync('npm ci --include=dev --ignore-scripts --loglevel=error', {
    cwd: root,
    shell: true,
    stdio: ['ignore', 2, 2],
  });
  if (status === 0) return;
  console.error('The packages could not be installed. The cause is in the lines above.');
  process.exit(1);
}
