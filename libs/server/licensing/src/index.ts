export { checksOf, type Installation } from './brand-checks';
export { createCountryRule, needsAllowedCountry } from './country-rule';
export { openCountrySource } from './country-source';
export { COUNTRY_SETTINGS, type CountrySettings } from './settings';
export { checkBrandsMayStart } from './start-up-checks';
