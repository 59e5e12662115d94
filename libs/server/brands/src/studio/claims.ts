import type { BrandDefinition } from '@pavilion/contract';
import type { Transaction } from '@pavilion/database';
import { invalid, type Studio } from './context';

const plain = (name: string): string =>
  name
    .normalize('NFKD')
    .replace(/[\p{M}\s]/gu, '')
    .toLowerCase();

/** Refuses a name or a domain that another brand has, published or in its draft. What `held` has already is its own. */
export async function checkClaims(
  { store, apps }: Studio,
  tx: Transaction,
  brand: BrandDefinition,
  held: BrandDefinition | undefined,
): Promise<void> {
  const hasNewName = plain(brand.name) !== plain(held?.name ?? '');
  const newDomains = brand.domains.filter((domain) => !held?.domains.includes(domain));
  if (!hasNewName && newDomains.length === 0) return;

  const stored = (await store.allIn(tx)).flatMap(({ definition, draft }) => [definition, draft]);
  const others = [...apps, ...stored].filter(({ id }) => id !== brand.id);
  if (hasNewName && others.some(({ name }) => plain(name) === plain(brand.name)))
    throw invalid('name', `Another brand is called ${brand.name}. Choose another name.`);
  for (const domain of newDomains) {
    const owner = others.find(({ domains }) => domains.includes(domain));
    if (owner)
      throw invalid(
        `domains.${brand.domains.indexOf(domain)}`,
        `${domain} belongs to the brand ${owner.name}.`,
      );
  }
}
