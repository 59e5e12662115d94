import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const AREAS = 'apps/backoffice/src/areas';

test('a paged list comes from useList, which gives it days and an export', () => {
  const plain = readdirSync(AREAS, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.tsx'))
    .map((name) => readFileSync(join(AREAS, name), 'utf8'))
    // The reports share one choice of days, and make their own export buttons.
    .filter((source) => !source.includes('exportUrlOf('))
    .flatMap((source) => [...source.matchAll(/usePaged\(\s*['`](.*?)['`]/g)].map(([, path]) => path));
  // A site's texts have no dates, and export as a language file.
  expect(plain).toEqual(['/admin/brands/:brandId/texts']);
});
