import cardValidator from 'card-validator';
import { asciiDigits } from '../digits';

const DIGIT_RUN = /\d(?:[ -]?\d){12,}/g;
const MAX_YEARS_AHEAD = 20;

export const isCardNumber = (digits: string): boolean =>
  /^\d{12,19}$/.test(digits) && cardValidator.number(digits, { luhnValidateUnionPay: true }).isValid;

/** For free text that will be stored. Twelve digits pass, because a UPI reference has as many. */
export const holdsCardNumber = (text: string): boolean =>
  (asciiDigits(text).match(DIGIT_RUN) ?? []).some((run) => isCardNumber(run.replace(/\D/g, '')));

/** A card is good through the last day of its month. */
export function isCardCurrent(month: number, year: number, now: Date): boolean {
  const monthsLeft = (year - now.getUTCFullYear()) * 12 + month - 1 - now.getUTCMonth();
  return monthsLeft >= 0 && monthsLeft <= MAX_YEARS_AHEAD * 12;
}
