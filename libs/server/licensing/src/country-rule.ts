import type { BrandDefinition, RouteSpec } from '@pavilion/contract';
import { AppError } from '@pavilion/runtime';
import type { FastifyRequest } from 'fastify';
import { openCountrySource } from './country-source';
import type { CountrySettings } from './settings';

/** Everything else stays open from anywhere, so that a player abroad can log in and withdraw. */
export const needsAllowedCountry = ({ guarded, inAllowedCountry }: RouteSpec): boolean =>
  guarded === 'stake' || guarded === 'deposit' || inAllowedCountry === true;

/** Refuses registering, depositing and staking from a country that the brand does not list, or that is unknown. */
export function createCountryRule(
  settings: CountrySettings,
): (spec: RouteSpec, brand: BrandDefinition, request: FastifyRequest) => void {
  const countryOf = openCountrySource(settings);
  return (spec, { allowedCountries }, request) => {
    if (allowedCountries && needsAllowedCountry(spec) && !allowedCountries.includes(countryOf(request) ?? ''))
      throw new AppError('COUNTRY_NOT_ALLOWED');
  };
}
