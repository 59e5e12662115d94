import {
  type BrandDefinition,
  fitsAsSeen,
  isEmail,
  lengthAsSeen,
  readEmail,
  readText,
} from '@pavilion/contract';
import type { AccountErrorCode } from './errors';

const NAME_MAX = 16;
const USERNAME_MIN = 4;
const USERNAME_MAX = 15;
const PASSWORD_MIN = 8;
const PASSWORD_MAX = 20;
export const AGENT_CODE_MAX = 40;
export const SOURCE_MAX = 100;

/** What the newer form asks of a password, besides its length. */
export const PASSWORD_INGREDIENTS = { upper: /[A-Z]/, lower: /[a-z]/, digit: /\d/, special: /[@$!%*?&]/ };

const USERNAME = /^[A-Za-z\d ]+$/;
const PLAIN_LINE = /^[^\p{Cc}\p{Cs}]*$/u;

/** The first rule that a field breaks. The forms and the server both ask the functions below. */
export type Problem = AccountErrorCode | undefined;

export interface AccountRules {
  emailRequired: boolean;
  strongPassword: boolean;
}

export const accountRulesOf = ({ form, emailRequired }: BrandDefinition['registration']): AccountRules => ({
  emailRequired: emailRequired || form === 'newer',
  strongPassword: form === 'newer',
});

const isWithin = (text: string, min: number, max: number): boolean =>
  fitsAsSeen(text, max) && lengthAsSeen(text) >= min;

export function nameProblem(typed: string): Problem {
  const name = readText(typed);
  if (name === '') return 'NAME_EMPTY';
  if (!fitsAsSeen(name, NAME_MAX)) return 'NAME_TOO_LONG';
  return PLAIN_LINE.test(name) ? undefined : 'NOT_PLAIN_TEXT';
}

export function usernameProblem(typed: string): Problem {
  const username = typed.trim();
  if (username === '') return 'USERNAME_EMPTY';
  if (!isWithin(username, USERNAME_MIN, USERNAME_MAX)) return 'USERNAME_LENGTH';
  return USERNAME.test(username) ? undefined : 'USERNAME_CHARACTERS';
}

export function emailProblem(typed: string, { emailRequired }: AccountRules): Problem {
  const email = readEmail(typed);
  if (email === '') return emailRequired ? 'EMAIL_EMPTY' : undefined;
  return isEmail(email) ? undefined : 'EMAIL_INVALID';
}

export const hasPasswordLength = (password: string): boolean =>
  isWithin(password, PASSWORD_MIN, PASSWORD_MAX);

export function passwordProblem(password: string, { strongPassword }: AccountRules): Problem {
  if (password === '') return 'PASSWORD_EMPTY';
  if (!hasPasswordLength(password)) return 'PASSWORD_LENGTH';
  const isStrong = Object.values(PASSWORD_INGREDIENTS).every((ingredient) => ingredient.test(password));
  return strongPassword && !isStrong ? 'PASSWORD_WEAK' : undefined;
}

export function confirmationProblem(confirmation: string, password: string): Problem {
  if (confirmation === '') return 'CONFIRM_PASSWORD_EMPTY';
  return confirmation === password ? undefined : 'PASSWORDS_DIFFER';
}

export function agentCodeProblem(typed: string): Problem {
  const code = typed.trim();
  if (code.length > AGENT_CODE_MAX) return 'AGENT_CODE_TOO_LONG';
  return PLAIN_LINE.test(code) ? undefined : 'NOT_PLAIN_TEXT';
}
