import { type BrandDefinition, PLAY_CURRENCY } from '@pavilion/contract';
import { brandDefinitionSchema } from '@pavilion/contract/schemas';
import { parseColour } from '@pavilion/theme';
import { BrandBuildError } from './build-error';

function conflictsIn(brand: BrandDefinition, id: string): string[] {
  const rules: [isBroken: boolean, message: string][] = [
    [brand.id !== id, `id: must be "${id}", the name of its folder`],
    [brand.minStake > brand.maxStake, 'minStake: must not be above maxStake'],
    [
      brand.moneyMode === 'real' && brand.currency === PLAY_CURRENCY,
      `currency: ${PLAY_CURRENCY} cannot be real money`,
    ],
    [!brand.features.includes('auth'), 'features: must include "auth", or nobody could log in'],
    ...(['accent', 'secondary', 'tint', 'lightTint'] as const).map((field): [boolean, string] => {
      const colour = brand.theme[field];
      return [
        colour !== undefined && parseColour(colour) === null,
        `theme.${field}: "${colour}" is not an opaque colour, such as #19c37d`,
      ];
    }),
  ];
  return rules.filter(([isBroken]) => isBroken).map(([, message]) => message);
}

/** Throws one line that names every field at fault. */
export function checkDefinition(definition: unknown, id: string): BrandDefinition {
  const { data, error } = brandDefinitionSchema.strict().safeParse(definition);
  const faults = data
    ? conflictsIn(data, id)
    : error.issues.map(({ path, message }) => `${path.join('.') || 'brand'}: ${message}`);
  if (data && faults.length === 0) return data;
  throw new BrandBuildError(`apps/${id}/src/brand.ts is not valid. ${faults.join('; ')}`);
}
