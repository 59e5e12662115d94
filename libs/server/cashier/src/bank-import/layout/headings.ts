import type { ColumnRole } from '@pavilion/contract/cashier';
import { withoutCurrency } from '../lines/currencies';
import { anyOf, exactly, spellingsOf } from './spelling';

const SUM = anyOf(
  'amount|amt|value|montant|importo|importe|monto|betrag|bedrag|umsatz|valor|montante|পরিমাণ|राशि',
);
const OF_PAYMENT = '(?:transaction|txn|trx|trans?|tx|payment|transfer)?';
const sided = (sides: string): RegExp => exactly(`${OF_PAYMENT}${SUM}?${anyOf(sides)}${SUM}?(?:cr|dr)?`);

const DIRECTION = anyOf(`
  (?:dr|debit)(?:or)?(?:cr|credit)|(?:cr|credit)(?:or)?(?:dr|debit)|withdrawals?deposits?|deposits?withdrawals?
  dc|cd|inout|afbij|sollhaben|sh|direction|sens|segno`);

/** Tested in this order on a heading without spaces. They are a first guess, which values and staff correct. */
const HEADINGS: readonly [ColumnRole, RegExp][] = [
  ['balanceSign', exactly(`bal(?:ance)?(?:${DIRECTION}|type|sign|indicator)`)],
  ['direction', exactly(`${OF_PAYMENT}${DIRECTION}(?:indicator|flag|type)?`)],
  [
    'credit',
    sided(`
      credit(?:s|ed|o)?|cr|deposits?|(?:paid|money|cash)?in|inflow|received|receipts?
      accredit[io]|entrate|avere|abonos?|haber|ingresos?|haben|gutschrift|eingang|bij|জমা|जमा`),
  ],
  [
    'debit',
    sided(`
      debit(?:s|ed|o)?|dr|withdraw(?:als?|n)?|(?:paid|money|cash)?out|outflow|sent|spent
      addebit[io]|uscite|dare|cargos?|debe|soll|belastung|ausgang|af|উত্তোলন|निकासी`),
  ],
  [
    'amount',
    exactly(
      `(?:${OF_PAYMENT}|gross|net|token|target|${DIRECTION})${SUM}(?:afterfees|tokenid|${DIRECTION})?|quantity|gross`,
    ),
  ],
  ['decimals', exactly('(?:token)?decimals?')],
  [
    'date',
    /(?<!up|man)date|^dat(a|um)|^fecha|time(stamp)?(utc\d*)?$|(created|finished)(on|at)$|dt$|buchungstag|তারিখ/,
  ],
  [
    'ignore',
    /^(?:(?:account|acct?|ac)(?:num(?:ber)?|no)|iban|block(?:no|number)?|s[lr]?no|(?:address|shipping|kyc)status)$|^exchange|^(?:source|orig|foreign|.*fees?).*(?:currency|amount)/,
  ],
  ['balance', /balance|^(?:closing|running|avl|available)?bal$|solde|saldo|kontostand|ব্যালেন্স/],
  ['fee', exactly('(?:total)?(?:fees?|charges?|commission|frais)(?:fees?)?')],
  [
    'status',
    /status$|^(?:transaction|txn|payment)?(?:state|result)$|^(?:statut|etat|stato|esito|estado|stan|zustand|অবস্থা|स्थिति)$/,
  ],
  ['contract', exactly('(?:token)?contract(?:address)?|tokenaddress')],
  [
    'currency',
    exactly(`
      (?:${OF_PAYMENT}|target|account)(?:currency|ccy)(?:code)?|coin|asset|crypto|token(?:name|symbol)?|symbol
      devise|divisa|moneda|wae?hrung|munt`),
  ],
  ['network', exactly('network|chain|blockchain')],
  ['from', exactly('(?:from|sender|source)(?:address|account|wallet)?')],
  [
    'to',
    exactly(
      '(?:to|receiver|recipient|receiving|destination|deposit)(?:address|account|wallet)|to|receiver|recipient|address',
    ),
  ],
  [
    'reference',
    /^(?:utr|rrn|ref(?!und)|upi|(?:chq|cheque|bank|payment)ref|riferimento)|(?:transaction|txn|trx|tran|tx)(?:id|ref|hash|no|number)|^(?:hash|id)$/,
  ],
  ['direction', exactly(`${OF_PAYMENT}(?:type|kind)|typ|tipo|category|categori[ae]|activity|operation`)],
  [
    'text',
    /description|narrati|particulars|remark|details|memo|label|comment|notes?$|name$|libelle|descrizione|causale|descripcion|concepto|verwendungszweck|buchungstext|omschrijving|বিবরণ|विवरण/,
  ],
];

export const MONEY_ROLES: readonly (ColumnRole | undefined)[] = ['credit', 'debit', 'amount'];

export function roleOfHeading(heading: string): ColumnRole | undefined {
  if (heading === '' || /\d{3}/.test(heading)) return undefined;
  const bare = withoutCurrency(heading);
  const keys = [bare, bare.replace(/\(.*?\)|\[.*?]/g, '')].flatMap(spellingsOf);
  for (const key of keys.map((words) => words.replaceAll(' ', ''))) {
    const [role] = HEADINGS.find(([, form]) => form.test(key)) ?? [];
    if (role) return role;
  }
  return undefined;
}

/** How many kinds of column these cells name. 0 unless they name money, and something that tells payments apart. */
export function headingScore(cells: readonly string[]): number {
  if (cells.some((cell) => /^[-+\d][\d\s.,:/-]{3,}$/.test(cell))) return 0;
  const roles = new Set(cells.flatMap((cell) => roleOfHeading(cell) ?? []));
  const tellsApart = roles.has('text') || roles.has('reference') || roles.has('date');
  return tellsApart && MONEY_ROLES.some((role) => role && roles.has(role)) ? roles.size : 0;
}
