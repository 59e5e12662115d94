import { BrandInputError } from './brand-input-error';

const MAX_NAME_LENGTH = 40;
const MAX_ID_LENGTH = 30;
/** Host names with another job, folders that tools skip, and names that Windows refuses for a folder. */
const RESERVED = /^(www|api|all|localhost|backoffice|server|dist|test|con|prn|aux|nul|com\d|lpt\d)$/;
/** Letters that Unicode does not split into a plain letter and an accent. */
const SPELLED_OUT: Record<string, string> = { ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd', ı: 'i' };

export interface BrandName {
  /** The folder, the Nx project and the host name. */
  id: string;
  /** What players see. */
  name: string;
}

/** `Côte d'Or` keeps its name and gets the id `cote-dor`; `lucky-star` is shown as `Lucky Star`. */
export function readName(input: string): BrandName {
  const given = input.normalize('NFC').trim().replace(/\s+/g, ' ');
  const refuse = (problem: string): never => {
    throw new BrandInputError('name', `${JSON.stringify(given)} ${problem}.`);
  };
  if (/[^\p{L}\p{M}\d '’&.!+_-]/u.test(given))
    refuse("may hold only letters, digits, spaces and - _ ' & . ! +");

  const plain = [...given.toLowerCase().normalize('NFKD')]
    .map((letter) => SPELLED_OUT[letter] ?? letter)
    .join('')
    .replace(/[\p{M}'’]/gu, '');
  if (/(?![a-z])\p{L}/u.test(plain))
    refuse('needs Latin letters for its address; you can change the name afterwards');
  const id = plain.match(/[a-z\d]+/g)?.join('-') ?? '';
  if (id.length < 2 || id.length > MAX_ID_LENGTH || given.length > MAX_NAME_LENGTH) {
    refuse(`must make an address of 2 to ${MAX_ID_LENGTH} characters, and have ${MAX_NAME_LENGTH} at most`);
  }
  if (/^\d/.test(id)) refuse('must start with a letter; you can change the name afterwards');
  if (RESERVED.test(id)) refuse('is reserved');

  const isTypedAsId = /^[a-z\d _-]+$/.test(given);
  const capitalised = id.replaceAll('-', ' ').replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
  return { id, name: isTypedAsId ? capitalised : given };
}
