import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export const ROOT = join(__dirname, '../../../..');

export const foldersWith = (parent: string, file: string) =>
  readdirSync(join(ROOT, parent)).filter((name) => existsSync(join(ROOT, parent, name, file)));

/** The product's source files under a folder, without tests and stories. */
export const sourcesIn = (folder: string) =>
  readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.tsx?$/.test(name) && !/\.(test|stories)\.|(^|\/)test\//.test(name))
    .map((name) => ({ name, text: readFileSync(join(ROOT, folder, name), 'utf8') }));
