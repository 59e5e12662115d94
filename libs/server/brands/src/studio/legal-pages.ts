import { type BrandDefinition, LEGAL_PAGES, type LegalPage } from '@pavilion/contract';

/** The legal pages that are the brand's own words, given its `pages`. */
export function ownLegalPagesOf({ pages }: BrandDefinition, built: BrandDefinition | undefined): LegalPage[] {
  return LEGAL_PAGES.filter((page) => {
    const addresses = Object.values(pages?.[page] ?? {});
    return addresses.length > 0 || (!built?.pages?.[page] && built?.ownLegalPages?.includes(page));
  });
}
