import { listed } from '../alerts/finding';

/**
 * `sure` is one person, or one purse. `likely` is often one person, and sometimes a shared tablet or a namesake.
 * `weak` is any household or café, and raises nothing by itself.
 */
export type Strength = 'sure' | 'likely' | 'weak';

interface SignRule {
  readonly strength: Strength;
  /** Follows "have the same". */
  readonly noun: string;
  /** What its `source_id` is. */
  readonly source?: 'kyc' | 'withdrawal';
}

/** Strongest first. */
const RULES = {
  document: { strength: 'sure', noun: 'document number', source: 'kyc' },
  payout: { strength: 'sure', noun: 'payout account', source: 'withdrawal' },
  mailbox: { strength: 'sure', noun: 'mailbox' },
  phone: { strength: 'sure', noun: 'mobile number' },
  nameAndBirth: { strength: 'likely', noun: 'name and date of birth', source: 'kyc' },
  nameAndAddress: { strength: 'likely', noun: 'name and home address', source: 'kyc' },
  device: { strength: 'likely', noun: 'browser' },
  address: { strength: 'weak', noun: 'home address', source: 'kyc' },
  network: { strength: 'weak', noun: 'network address' },
} as const;

export type Sign = keyof typeof RULES;
export const SIGN_RULES: Readonly<Record<Sign, SignRule>> = RULES;
export const SIGNS = Object.keys(RULES) as Sign[];
export const WEAK_SIGNS = SIGNS.filter((sign) => SIGN_RULES[sign].strength === 'weak');

/** Leaves out the address where the name and address say as much. */
export const tellingOf = (signs: readonly Sign[]): Sign[] =>
  SIGNS.filter((sign) => signs.includes(sign) && !(sign === 'address' && signs.includes('nameAndAddress')));

export function strengthOf(signs: readonly Sign[]): Strength | undefined {
  const [strongest] = tellingOf(signs);
  return strongest && SIGN_RULES[strongest].strength;
}

/** Follows "have". */
export function sharing(signs: readonly Sign[]): string {
  const details = tellingOf(signs).flatMap((sign) => SIGN_RULES[sign].noun.split(' and '));
  return `the same ${listed([...new Set(details)])}`;
}
