import type { BankLayout, WordMeaning } from '@pavilion/contract/cashier';
import { anyOf, exactly, plainWords, spellingsOf, withWord } from '../layout/spelling';

export type Side = 'in' | 'out';
export type Standing = 'settled' | 'pending' | 'failed';

const RAIL = anyOf('upi|imps|neft|rtgs|transfer|money|cash|paid|fund|funds|account');

/** These mean a direction wherever they stand. */
const PLAIN_IN = exactly(
  `cr|credit|credited|in|incoming|inward|inflow|bij|haben|avere|haber|${RAIL} (?:in|cr|credit)`,
);
const PLAIN_OUT = exactly(`
  dr|db|debit|debito|debited|out|outgoing|outward|outflow|withdraw|withdrawal|withdrawn|sent|send|send money|payout
  af|soll|dare|debe|addebito|cargo|${RAIL} (?:out|dr|debit|sent|withdrawal)`);
/** These need a direction column. `Credit transfer` and `credit card` name a method, so `credit` is not a phrase's word. */
const TYPE_IN = exactly(
  'c|h|deposit|deposits|top ?up|add money|receive|receipt|acquiring|income|credito|abono|ingreso',
);
const PHRASE_IN = withWord(`
  received|receive money|incoming|inward|credited|recue?s?|recibid[ao]s?|ricevut[aoi]|entrata|accredito
  gutschrift|(?:zahlungs)?eingang|জমা|जमा`);
const TYPE_OUT = exactly('d|w|s|card payment|purchase|atm|fee|charge|expense');
const PHRASE_OUT = withWord(`
  dr|debit(?! card)|debited|out|outgoing|outward|withdraw\\w*|sent|payout|emise?s?|prelevements?|retraits?
  enviad[ao]s?|emitid[ao]s?|inviat[aoi]|uscita|addebito|lastschrift|belastung|উত্তোলন`);

const SETTLED = exactly(`
  (?:(?:txn|transaction|payment|transfer|deposit) )?${anyOf(`
    success|successful|succeeded|completed?|confirmed|settled|cleared|posted|booked|processed|executed|captured
    credited|received|paid|done|ok|terminee?|effectuee?|executee?|comptabilisee?|completat[ao]|eseguit[ao]
    contabilizzat[ao]|completad[ao]|realizad[ao]|gebucht|umsatz gebucht|abgeschlossen|voltooid|সফল|सफल`)}(?: successfully)?`);
const UNDOING = anyOf(`
  rev|rvsl|rvrsl|revers\\w*|revert\\w*|refund\\w*|rfnd|return|returned|ret|rtn|charge ?back|charged back|recall\\w*|bounced?
  cancel\\w*|void|voided|annul\\w*|anulad\\w*|storn\\w*|rembours\\w*|rimbors\\w*|devol\\w*|devuelt\\w*|ruckbuchung|ruckgabe
  (?:upi|imps|neft|rtgs)(?:rev|revers\\w*|ret|rtn|refund)|wrong credit|lien marked`);
const FAILING = anyOf(`
  ${UNDOING}|fail\\w*|declin\\w*|reject\\w*|denied|unsuccess\\w*|error|errored|expired|lapsed|abandoned|dishonou?red|aborted|dropped|timed? ?out|out of energy
  not (?:success\\w*|completed|received|credited|paid)|echec|echoue\\w*|rejet\\w*|refuse\\w*|fallit[ao]|rifiutat[ao]
  respint[ao]|fallid[ao]|rechazad[ao]|abgelehnt|fehlgeschlagen|mislukt|ব্যর্থ|বাতিল|विफल|असफल`);
const FAILED = withWord(FAILING);
const UNDONE = withWord(UNDOING);
const PENDING = withWord(`
  pending|processing|in progress|in process|initiated|unconfirmed|confirming|uncleared|unsettled|unpaid|incomplete|on hold
  awaiting|waiting|queued|scheduled|disputed|under review|frozen|blocked|en attente|en cours|in sospeso|in attesa|pendiente|vorgemerkt|ausstehend`);

const says = (form: RegExp, cell: string): boolean => spellingsOf(cell).some((words) => form.test(words));

/** What a value says of direction in any column. */
export const plainSide = (cell: string): Side | undefined =>
  says(PLAIN_OUT, cell) ? 'out' : says(PLAIN_IN, cell) ? 'in' : undefined;

/** What a value says in a direction column. */
export function typedSide(cell: string): Side | undefined {
  if (cell === '-' || [PLAIN_OUT, TYPE_OUT, PHRASE_OUT].some((form) => says(form, cell))) return 'out';
  return cell === '+' || [PLAIN_IN, TYPE_IN, PHRASE_IN].some((form) => says(form, cell)) ? 'in' : undefined;
}

export function standingOf(cell: string): Standing | undefined {
  if (says(FAILED, cell)) return 'failed';
  if (says(PENDING, cell)) return 'pending';
  return says(SETTLED, cell) ? 'settled' : undefined;
}

const wordsOf = (text: string): string => plainWords(text.replaceAll('\ufffd', 'e').replace(/\d+/g, ' '));

/** The word in a text of any length which says that a payment did not go through. */
export function warningIn(text: string): string | undefined {
  const words = wordsOf(text);
  return (FAILED.exec(words) ?? PENDING.exec(words))?.[0].trim();
}

export const speaksOfReversal = (text: string): boolean => UNDONE.test(wordsOf(text));

/** How Indian banks and wallets begin the narration of a debit. */
export const narratesDebit = (text: string): boolean =>
  /^(?:to transfer|paid to|(?:money )?sent to)\b|^UPI[A-Z]*[/-](?:\d+[/-])?DR[/-]/i.test(text);

export const narratesCredit = (text: string): boolean =>
  /^(?:(?:payment|money) )?received\b|^payment\W+thank you/i.test(text);

export const keyOfWord = (cell: string): string => cell.toLowerCase();

/** What staff said of the words that are not known here. */
export function explainedBy({ words }: BankLayout): (cell: string) => WordMeaning | undefined {
  const meanings = new Map(words.map(({ word, meaning }) => [keyOfWord(word), meaning]));
  return (cell) => meanings.get(keyOfWord(cell));
}
