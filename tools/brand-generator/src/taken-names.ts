import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { BrandInputError } from '@pavilion/brand-art';

const foldersIn = (folder: string): string[] =>
  existsSync(folder)
    ? readdirSync(folder, { withFileTypes: true })
        .filter((entry) => entry.isDirectory())
        .map(({ name }) => join(folder, name))
    : [];

/** Two Nx projects of one name would stop every task in the workspace. */
export function checkIdIsFree(root: string, id: string): void {
  if (existsSync(join(root, 'apps', id))) throw new BrandInputError('name', `apps/${id} already exists.`);
  const projects = [
    join(root, 'apps'),
    join(root, 'tools'),
    join(root, 'libs/shared/contract'),
    ...foldersIn(join(root, 'libs')),
  ]
    .flatMap(foldersIn)
    .map((folder) => join(folder, 'project.json'))
    .filter((file) => existsSync(file));
  if (projects.some((file) => JSON.parse(readFileSync(file, 'utf8')).name === id)) {
    throw new BrandInputError('name', `"${id}" is the name of another project in the workspace.`);
  }
}
