import type { WagerProduct } from '@pavilion/ports';
import { type RawBuilder, sql } from 'kysely';

/** Stakes that have left a wallet and are not yet a settled wager. Null where a stake is only held. */
const SOURCES: Record<WagerProduct, RawBuilder<unknown> | null> = {
  exchange: null,
  bookmaker: null,
  fancy: null,
  sportsbook: null,
  casino: sql`select player_id, stake as amount from casino_rounds where status = 'open'`,
  provider: sql`select player_id, stake - payout from provider_rounds where closes_at is not null`,
};
const PAID = Object.values(SOURCES).filter((source) => source !== null);

/** The kinds of ledger entry that belong to a wager. */
export const WAGER_KINDS = `^(commission|(${Object.keys(SOURCES).join('|')})_)`;

/** brand_id, amount. */
export const OPEN_STAKES = sql`(
  select brand_id, amount from (${sql.join(PAID, sql` union all `)}) as stakes join wallets using (player_id))`;
