import type { BrandDefinition } from '@pavilion/contract';
import {
  GATEWAY_RULES,
  type GatewaySettings,
  type GatewayTerms,
  HOSTED_CHECKOUT,
  isGateway,
  isSavedMethod,
  type PaymentMethod,
} from '@pavilion/contract/cashier';
import { type Db, saveIfUnchanged } from '@pavilion/database';
import type { CashierContext } from '../context';
import { requireFields } from '../read-input';
import { tablesOf } from '../tables';
import { settingsOf, standingTerms, storedTermsOf, wantedSettings } from './settings';
import { checkFigures, isOn, OFF, refuse } from './terms';

/** What holds for a built-in method on any brand. */
export function checkUses(code: PaymentMethod, { takesDeposits, paysWithdrawals, rate }: GatewayTerms): void {
  if (takesDeposits && isSavedMethod(code))
    throw refuse('takesDeposits', 'This method only pays withdrawals.');
  if (paysWithdrawals && code === HOSTED_CHECKOUT)
    throw refuse('paysWithdrawals', 'This method only takes deposits.');
  if (isSavedMethod(code) && rate !== 1)
    throw refuse('rate', "This method pays in the wallet's own currency, so its rate is 1.");
}

export function readReceiving(
  code: PaymentMethod,
  { accountName, account }: Partial<GatewayTerms>,
): Partial<GatewayTerms> {
  if (accountName === undefined && account === undefined) return {};
  if (!isGateway(code)) throw refuse('account', 'This method has no receiving account.');
  return requireFields(
    {
      ...(accountName !== undefined && { accountName: 'name' }),
      ...(account !== undefined && { account: GATEWAY_RULES[code].account.format }),
    },
    { accountName, account },
  );
}

function check(wanted: GatewaySettings): void {
  const { code, unavailable, takesDeposits, account } = wanted;
  if (unavailable !== null) throw refuse('takesDeposits', unavailable);
  checkUses(code, wanted);
  if (takesDeposits && isGateway(code) && account === '')
    throw refuse('account', 'Give the receiving account before taking deposits.');
  checkFigures(wanted, wanted.currency);
}

/** What is left out stays as it is. Requests already made keep their rate. */
export function changeSettings(
  context: CashierContext,
  brand: BrandDefinition,
  code: PaymentMethod,
  change: Partial<GatewayTerms>,
  seen?: Partial<GatewayTerms>,
): Promise<GatewaySettings> {
  if (change.account !== undefined && isGateway(code) && brand.moneyMode === 'play')
    throw refuse('account', 'With play money players see a sample account, so that nobody sends real funds.');
  const given = { ...change, ...readReceiving(code, change) };
  const read = async (db: Db): Promise<GatewaySettings> =>
    (await settingsOf(context, db, brand)).find((each) => each.code === code) as GatewaySettings;
  const reading = { name: `gateway ${brand.id} ${code}`, seen, read };
  return saveIfUnchanged(context.platform.database, reading, async (db) => {
    // Read and checked under the lock, so that two changes cannot add up to a bad one.
    const row = (await storedTermsOf(db, brand.id)).find(({ gateway }) => gateway === code);
    const standing = standingTerms(brand, row, code).terms;
    // It is shown as off, so a rate alone must not open it.
    const lacksRate = isOn(standing) && wantedSettings(context, brand, code, standing).rate === null;
    const terms = { ...standing, ...(lacksRate && OFF), ...given };
    check(wantedSettings(context, brand, code, terms));
    const stored = { terms, wallet_currency: brand.currency };
    await tablesOf(db)
      .insertInto('gateway_settings')
      .values({ brand_id: brand.id, gateway: code, ...stored })
      .onConflict((conflict) => conflict.columns(['brand_id', 'gateway']).doUpdateSet(stored))
      .execute();
    return read(db);
  });
}
