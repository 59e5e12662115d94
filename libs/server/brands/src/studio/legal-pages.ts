import { type BrandDefinition, LEGAL_PAGES, type LegalPage } from '@pavilion/contract';
import { fileUsesOf } from '@pavilion/contract/studio';
import { checkPage, isOwnLegalPage } from '../words/brand-words';
import type { ReadJson } from '../words/json-reader';

/** A stored file may be any JSON, such as a file of texts. */
export async function checkNewPages(
  { pages }: BrandDefinition,
  before: BrandDefinition,
  readJson: ReadJson,
): Promise<void> {
  const known = fileUsesOf({ pages: before.pages }).map(({ address }) => address);
  for (const { address, path } of fileUsesOf({ pages }))
    if (!known.includes(address)) checkPage(await readJson(address), path.join('.'));
}

/** The legal pages that are the brand's own words: in its `pages`, and in its code where those leave any to show. */
export async function ownLegalPagesOf(
  brand: BrandDefinition,
  built: BrandDefinition | undefined,
  readJson: ReadJson,
): Promise<LegalPage[]> {
  const own: LegalPage[] = [];
  for (const page of LEGAL_PAGES) {
    const isOwn =
      Object.keys(brand.pages?.[page] ?? {}).length > 0
        ? await isOwnLegalPage(brand, page, readJson)
        : !built?.pages?.[page] && built?.ownLegalPages?.includes(page);
    if (isOwn) own.push(page);
  }
  return own;
}
