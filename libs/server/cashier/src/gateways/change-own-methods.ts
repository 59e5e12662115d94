import { type BrandDefinition, PLAY_CURRENCY, wordingIn } from '@pavilion/contract';
import {
  MAX_OWN_METHODS,
  type OwnMethod,
  type OwnMethodCode,
  type OwnMethodSettings,
  type ReceivingLine,
} from '@pavilion/contract/cashier';
import { type Db, saveIfUnchanged } from '@pavilion/database';
import { readFormat } from '@pavilion/money/payments';
import type { Platform } from '@pavilion/ports';
import { AppError } from '@pavilion/runtime';
import { EXPECTED } from '../read-input';
import { tablesOf } from '../tables';
import { lacksReceiving, ownMethodsOf } from './own-methods';
import { checkFigures, refuse } from './terms';

function readLine(line: ReceivingLine, at: number): ReceivingLine {
  const value = line.value && readFormat(line.format, line.value);
  if (value !== null) return { ...line, value };
  const label = wordingIn(line.label, 'en', { languages: [] });
  throw refuse(`receiving.${at}.value`, `Check ${label}: it must be ${EXPECTED[line.format]}.`);
}

/** Checks what holds on any brand with this currency, and gives the method as it is stored. */
export function readOwnMethod(given: OwnMethod, walletCurrency: string): OwnMethod {
  const isAtPar = given.currency === walletCurrency;
  if (isAtPar && (given.rate ?? 1) !== 1) throw refuse('rate', "In the brand's own currency the rate is 1.");
  const method = { ...given, rate: isAtPar ? 1 : given.rate, receiving: given.receiving.map(readLine) };
  if (method.takesDeposits && method.receiving.length === 0)
    throw refuse('receiving', 'Give the receiving details before taking deposits.');
  if (method.paysWithdrawals && method.fields.every(({ optional }) => optional))
    throw refuse('fields', 'A withdrawal must ask for at least one detail that is not optional.');
  checkFigures(method, method.currency);
  return method;
}

function readFor(brand: BrandDefinition, given: OwnMethod, others: readonly OwnMethodSettings[]): OwnMethod {
  const method = readOwnMethod(given, brand.currency);
  if (method.takesDeposits && lacksReceiving(method, brand))
    throw refuse('receiving', 'Fill in every receiving detail before taking deposits.');
  if (brand.moneyMode === 'real' && method.currency === PLAY_CURRENCY)
    throw refuse('currency', 'A real-money brand cannot be paid in play money.');
  for (const [language, name = ''] of Object.entries(method.name))
    if (others.some((other) => other.name[language]?.toLowerCase() === name.toLowerCase()))
      throw refuse('name', `This brand already has a method named ${name}.`);
  return method;
}

async function find(db: Db, brand: BrandDefinition, code: OwnMethodCode): Promise<OwnMethodSettings> {
  const found = (await ownMethodsOf(db, brand)).find((each) => each.code === code);
  if (!found) throw new AppError('METHOD_REMOVED');
  return found;
}

/** One for the brand, since its methods are counted and their names compared. */
const lockOf = ({ id }: BrandDefinition): string => `own methods ${id}`;

export async function insertOwnMethod(
  { random }: Platform,
  db: Db,
  row: { brand_id: string; method: OwnMethod; wallet_currency: string },
): Promise<OwnMethodCode> {
  const code = `own_${random.bytes(4).toString('hex')}` as const;
  await tablesOf(db)
    .insertInto('own_methods')
    .values({ ...row, code })
    .execute();
  return code;
}

export function addOwnMethod(
  platform: Platform,
  brand: BrandDefinition,
  given: OwnMethod,
): Promise<OwnMethodSettings> {
  const reading = { name: lockOf(brand), seen: undefined, read: (db: Db) => ownMethodsOf(db, brand) };
  return saveIfUnchanged(platform.database, reading, async (db) => {
    const others = await reading.read(db);
    if (others.length >= MAX_OWN_METHODS)
      throw refuse('name', `A brand can have ${MAX_OWN_METHODS} methods of its own. Remove one first.`);
    const row = {
      brand_id: brand.id,
      method: readFor(brand, given, others),
      wallet_currency: brand.currency,
    };
    return find(db, brand, await insertOwnMethod(platform, db, row));
  });
}

/** What is left out stays as it is, except that a rate does not outlive its currency. */
export function changeOwnMethod(
  { database }: Platform,
  brand: BrandDefinition,
  code: OwnMethodCode,
  change: Partial<OwnMethod>,
  seen?: Partial<OwnMethod>,
): Promise<OwnMethodSettings> {
  const read = (db: Db): Promise<OwnMethodSettings> => find(db, brand, code);
  return saveIfUnchanged(database, { name: lockOf(brand), seen, read }, async (db) => {
    const { code: _code, title: _title, lapse: _lapse, ...now } = await read(db);
    const rate = (change.currency ?? now.currency) === now.currency ? now.rate : null;
    const others = (await ownMethodsOf(db, brand)).filter((each) => each.code !== code);
    await tablesOf(db)
      .updateTable('own_methods')
      .set({ method: readFor(brand, { ...now, rate, ...change }, others), wallet_currency: brand.currency })
      .where((row) => row.and({ brand_id: brand.id, code }))
      .execute();
    return read(db);
  });
}

/** Requests and saved details have their own copy of it. */
export const removeOwnMethod = (
  db: Db,
  brand_id: string,
  code: OwnMethodCode,
): Promise<{ code: OwnMethodCode }> =>
  tablesOf(db)
    .deleteFrom('own_methods')
    .where((row) => row.and({ brand_id, code }))
    .returning('code')
    .executeTakeFirstOrThrow(() => new AppError('METHOD_REMOVED'));
