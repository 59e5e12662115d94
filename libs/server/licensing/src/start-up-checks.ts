import type { BrandDefinition } from '@pavilion/contract';
import { UsageError } from '@pavilion/runtime';
import { checksOf, type Installation } from './brand-checks';

/** Throws one error that lists everything that is missing, for every brand. */
export function checkBrandsMayStart(brands: readonly BrandDefinition[], installation: Installation): void {
  const findings = brands.flatMap((brand) => {
    const remedies = checksOf(brand, installation).flatMap(({ isMet, remedy }) =>
      isMet ? [] : [`\n  - ${remedy}`],
    );
    return remedies.length > 0
      ? [`The ${brand.moneyMode}-money brand ${brand.id} cannot start until you:${remedies.join('')}`]
      : [];
  });
  if (findings.length > 0) throw new UsageError(findings.join('\n'));
}
