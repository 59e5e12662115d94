import { join } from 'node:path';
import type { Feature } from '@pavilion/app-kit';
import { foldersWith, ROOT } from './workspace';

export const EVERY_FEATURE = [
  ...new Set<Feature>(
    foldersWith('apps', 'src/brand.ts').flatMap(
      (id) => jest.requireActual(join(ROOT, 'apps', id, 'src/main.tsx')).default.features,
    ),
  ),
];
