import type { BrandDefinition } from '@pavilion/contract';
import { onlyPhoneCountries } from '@pavilion/contract/accounts';
import type { RegisterValues } from './schema';

const randomDigits = (count: number): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(count)), (draw) => draw % 10).join('');

/**
 * A number that reaches nobody, should a code be texted to it. No Indian mobile number begins with 1,
 * and France keeps 06 39 98 for fiction. A brand that takes neither has no such number.
 */
export function sampleNumber(countries: BrandDefinition['phoneCountries']): string | undefined {
  const only = onlyPhoneCountries(countries);
  if (only?.join() === 'IN') return `911000${randomDigits(6)}`;
  return !only || only.includes('FR') ? `3363998${randomDigits(4)}` : undefined;
}

export function sampleAccount(): Omit<RegisterValues, 'agent_code' | 'mobileNumber' | 'otpValue'> {
  const username = `sam${randomDigits(6)}`;
  const password = `Try!${randomDigits(10)}`;
  return {
    name: 'Sam Sample',
    username,
    email: `${username}@example.com`,
    password,
    confirmPassword: password,
  };
}
