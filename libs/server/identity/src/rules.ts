import type { BrandDefinition } from '@pavilion/contract';
import {
  accountRulesOf,
  confirmationProblem,
  passwordProblem,
  phoneText,
  type Problem,
  readPhone,
} from '@pavilion/contract/accounts';
import { AppError } from '@pavilion/runtime';

export function refuseProblems(...problems: Problem[]): void {
  const problem = problems.find(Boolean);
  if (problem) throw new AppError(problem);
}

/** The number in its international form, if the brand takes it. */
export function requirePhone(brand: BrandDefinition, typed: string, countryCode: string): string {
  const { phone, problem } = readPhone(typed, countryCode, brand.phoneCountries);
  if (problem) throw new AppError(problem);
  return phoneText(phone);
}

/** The confirmation is the form's business, and is checked only when it is sent. */
export const newPasswordProblem = (
  brand: BrandDefinition,
  password: string,
  confirmation = password,
): Problem =>
  passwordProblem(password, accountRulesOf(brand.registration)) ??
  confirmationProblem(confirmation, password);

/** Names that would look the same on a page are the same name. */
export const usernameKeyOf = (username: string): string => username.trim().replace(/ +/g, ' ').toLowerCase();
