import type { BrandDefinition } from '@pavilion/contract';
import { type FileRole, fileUsesOf } from '@pavilion/contract/studio';
import { anyOf, type Transaction } from '@pavilion/database';
import { addressOf, type FileKind, storedNameOf } from '../brand-files';
import type { Fields } from '../stored-fields';
import { tablesOf } from '../tables';
import { invalid } from './context';

const PICTURE = { what: 'picture', kinds: ['webp', 'svg'] } as const;
const NEEDS: Record<FileRole, { what: string; kinds: readonly FileKind[] }> = {
  logo: PICTURE,
  icon: PICTURE,
  hero: PICTURE,
  share: PICTURE,
  banner: PICTURE,
  badge: PICTURE,
  font: { what: 'font', kinds: ['woff2'] },
  page: { what: 'page', kinds: ['json'] },
  texts: { what: 'file of texts', kinds: ['json'] },
};

/** Each file that the fields name must be one that this brand stored, of the right kind, or one of its build. */
export async function checkFiles(
  tx: Transaction,
  brandId: string,
  fields: Fields,
  built: BrandDefinition | undefined,
): Promise<void> {
  const ofBuild = fileUsesOf(built ?? {});
  const uses = fileUsesOf(fields).filter(
    ({ address, role }) => !ofBuild.some((use) => use.address === address && NEEDS[use.role] === NEEDS[role]),
  );
  if (uses.length === 0) return;
  const stored = await tablesOf(tx.db)
    .selectFrom('brand_pictures')
    .select('name')
    .where('brand_id', '=', brandId)
    .where('name', '=', anyOf(uses.flatMap(({ address }) => storedNameOf(address) ?? [])))
    .execute();
  const addresses = new Set(stored.map(({ name }) => addressOf(name)));
  for (const { address, role, path } of uses) {
    const { what, kinds } = NEEDS[role];
    if (!addresses.has(address) || !kinds.some((kind) => address.endsWith(`.${kind}`)))
      throw invalid(
        path.join('.'),
        `This is not a ${what} that was uploaded for this brand. Upload it again.`,
      );
  }
}
