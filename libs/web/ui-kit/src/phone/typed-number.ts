import { asciiDigits } from '@pavilion/money';
import { parsePhoneNumberFromString } from 'libphonenumber-js/min';

const INDIA = '91';
const INDIAN_DIGITS = 12;

const digitsOf = (text: string): string => text.replace(/\D/g, '');

function validDigits(digits: string): string | undefined {
  const parsed = parsePhoneNumberFromString(`+${digits}`);
  return parsed?.isValid() ? digitsOf(parsed.number) : undefined;
}

/** The twelve-digit rule. A thirteenth keystroke is dropped, unless it shows that 91 was typed twice. */
function indianDigits(digits: string, previous: string): string {
  if (INDIA.startsWith(digits)) return INDIA;
  if (!digits.startsWith(INDIA)) return digits;
  const number = INDIA + digits.slice(INDIA.length).replace(/^0+/, '');
  if (number.length <= INDIAN_DIGITS) return number;
  if (number.startsWith(INDIA + INDIA)) return number.slice(INDIA.length);
  return number.length === previous.length + 1 ? previous : number;
}

/**
 * The digits, calling code first, of whatever is now in the field. People paste a whole number after
 * the code that is already there, leave in the national zero, or write 00 for the plus sign.
 */
export function typedNumber(
  input: string,
  previous: string,
  countryCode: string,
  isIndiaOnly: boolean,
): string {
  const text = asciiDigits(input).normalize('NFKC');
  const plusAt = text.lastIndexOf('+');
  const typed = plusAt < 0 ? countryCode + digitsOf(text) : digitsOf(text.slice(plusAt));
  const national = typed.startsWith(countryCode) ? typed.slice(countryCode.length) : undefined;
  const digits = national?.startsWith('00') ? national.slice(2) : typed;
  const repeatsCode = national?.startsWith(countryCode) ? validDigits(national) : undefined;
  const number = validDigits(digits) ?? repeatsCode ?? digits;
  return isIndiaOnly ? indianDigits(number, previous) : number;
}
