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
import { amountFromNumber, amountFromWire, isWholeCents, wholeUnits } from '@pavilion/money';
import { leastPaymentFor, payoutFor, rateFromNumber } from '@pavilion/money/payments';
import { AppError } from '@pavilion/runtime';
import { sql } from 'kysely';
import type { CashierContext } from '../context';
import { requireFields } from '../read-input';
import { tablesOf } from '../tables';
import { rateOf } from './offers';
import { settingsOf } from './settings';

const LIMITS = ['minDeposit', 'maxDeposit', 'minWithdrawal', 'maxWithdrawal'] as const;
/** Beyond this a JSON number would lose its cents. */
const MAX_GATEWAY_AMOUNT = wholeUnits(1e12);

const refuse = (field: keyof GatewayTerms, cause: string): AppError =>
  new AppError('GATEWAY_SETTINGS_REFUSED', { field, cause });

function checkFigures(settings: GatewaySettings): void {
  if (rateFromNumber(settings.rate) === null)
    throw refuse('rate', 'The rate must be above 0 and below 1,000,000, with 8 decimals at most.');
  if (isSavedMethod(settings.code) && settings.rate !== 1)
    throw refuse('rate', "This method pays in the wallet's own currency, so its rate is 1.");
  const rate = rateOf(settings);
  for (const field of LIMITS) {
    const limit = amountFromNumber(settings[field]);
    if (limit === null || !isWholeCents(limit)) throw refuse(field, 'A limit has two decimals at most.');
    if (payoutFor(limit, rate) > MAX_GATEWAY_AMOUNT)
      throw refuse(field, `At this rate the limit is over a trillion ${settings.currency}. Lower it.`);
  }
  const leastDeposit = leastPaymentFor(amountFromWire(settings.minDeposit), rate);
  if (leastDeposit > payoutFor(amountFromWire(settings.maxDeposit), rate))
    throw refuse('maxDeposit', 'The largest deposit must be above the smallest.');
  if (settings.minWithdrawal > settings.maxWithdrawal)
    throw refuse('maxWithdrawal', 'The largest withdrawal must be above the smallest.');
  if (settings.paysWithdrawals && payoutFor(amountFromWire(settings.minWithdrawal), rate) === 0n)
    throw refuse(
      'minWithdrawal',
      `At this rate the smallest withdrawal pays under 0.01 ${settings.currency}. Raise it.`,
    );
}

function checkUses({ code, unavailable, takesDeposits, paysWithdrawals, account }: GatewaySettings): void {
  if (unavailable !== null) throw refuse('takesDeposits', unavailable);
  if (takesDeposits && isSavedMethod(code))
    throw refuse('takesDeposits', 'This method only pays withdrawals.');
  if (paysWithdrawals && code === HOSTED_CHECKOUT)
    throw refuse('paysWithdrawals', 'This method only takes deposits.');
  if (takesDeposits && isGateway(code) && account === '')
    throw refuse('account', 'Give the receiving account before taking deposits.');
}

function readReceiving(
  brand: BrandDefinition,
  code: PaymentMethod,
  { accountName, account }: Partial<GatewayTerms>,
): Partial<GatewayTerms> {
  if (accountName === undefined && account === undefined) return {};
  if (!isGateway(code)) throw refuse('account', 'This method has no receiving account.');
  if (account !== undefined && brand.moneyMode === 'play')
    throw refuse('account', 'With play money players see a sample account, so that nobody sends real funds.');
  return requireFields(
    {
      ...(accountName !== undefined && { accountName: 'name' }),
      ...(account !== undefined && { account: GATEWAY_RULES[code].account.format }),
    },
    { accountName, account },
  );
}

/** What is left out stays as it is. Requests already made keep their rate. */
export function changeSettings(
  context: CashierContext,
  brand: BrandDefinition,
  code: PaymentMethod,
  change: Partial<GatewayTerms>,
  seen?: Partial<GatewayTerms>,
): Promise<GatewaySettings> {
  const terms = { ...change, ...readReceiving(brand, code, change) };
  const read = async (db: Db): Promise<GatewaySettings> =>
    (await settingsOf(context, db, brand)).find((each) => each.code === code) as GatewaySettings;
  const reading = { name: `gateway ${brand.id} ${code}`, seen, read };
  return saveIfUnchanged(context.platform.database, reading, async (db) => {
    await tablesOf(db)
      .insertInto('gateway_settings')
      .values({ brand_id: brand.id, gateway: code, terms })
      .onConflict((conflict) =>
        conflict
          .columns(['brand_id', 'gateway'])
          .doUpdateSet({ terms: sql`gateway_settings.terms || excluded.terms` }),
      )
      .execute();
    // Checked after the write, under the row's lock, so that two changes cannot add up to a bad one.
    const settings = await read(db);
    checkUses(settings);
    checkFigures(settings);
    return settings;
  });
}
