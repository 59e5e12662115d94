import { DAY_MS, MINUTE_MS } from '@pavilion/contract';
import type { MoneyFlows, PlayerActivity } from '@pavilion/contract/protection';
import { wagerTotals } from '@pavilion/ledger';
import { type Amount, amountToNumber, subtract, sum } from '@pavilion/money';
import type { Context } from '../context';

interface Flow {
  readonly place: number;
  readonly kind: 'deposit' | 'withdrawal' | 'net';
  readonly amount: Amount;
}

function totalOf(flows: readonly Flow[]): MoneyFlows {
  const of = (wanted: Flow['kind']): number =>
    amountToNumber(sum(flows.filter(({ kind }) => kind === wanted).map(({ amount }) => amount)));
  return { deposited: of('deposit'), withdrawn: of('withdrawal'), net: of('net') };
}

/** Approved payments and settled wagers, by the player's own days, up to and including today. */
export async function activityOf(
  { database: { db }, clock, others }: Context,
  playerId: number,
  { days, utcOffset }: { days: number; utcOffset: number },
): Promise<PlayerActivity> {
  const offsetMs = utcOffset * MINUTE_MS;
  const firstDay = (Math.floor((clock.now() + offsetMs) / DAY_MS) - days + 1) * DAY_MS;
  const since = new Date(firstDay - offsetMs);
  const payments = await others().cashier.payments.approvedSince(db, [playerId], since);
  const played = await wagerTotals(db, [playerId], { from: since, stepMs: DAY_MS });
  const placeOf = (at: Date): number => Math.floor((at.getTime() - since.getTime()) / DAY_MS);
  const flows = [
    ...payments.map(({ approvedAt, kind, amount }): Flow => ({ place: placeOf(approvedAt), kind, amount })),
    ...played.map(({ step, result, commission }): Flow => ({
      place: step,
      kind: 'net',
      amount: subtract(result, commission),
    })),
  ];
  return {
    days: Array.from({ length: days }, (_, place) => ({
      day: new Date(firstDay + place * DAY_MS).toISOString().slice(0, 10),
      ...totalOf(flows.filter((flow) => flow.place === place)),
    })),
    total: totalOf(flows),
  };
}
