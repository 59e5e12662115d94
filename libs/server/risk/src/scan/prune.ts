import { DAY_MS } from '@pavilion/contract';
import { SIGN_IN_LINK_DAYS } from '@pavilion/contract/risk';
import { type Context, windowStart } from '../context';
import { IS_FROM_SIGN_IN } from '../links/marks';
import { tablesOf } from '../tables';
import { underScanLock } from './lock';

export const prune = (context: Context): Promise<void> =>
  underScanLock(context, async ({ db }) => {
    const lapsed = new Date(context.clock.now() - SIGN_IN_LINK_DAYS * DAY_MS);
    await tablesOf(db)
      .deleteFrom('account_marks')
      .where(IS_FROM_SIGN_IN)
      .where('seen_at', '<', lapsed)
      .execute();
    await tablesOf(db).deleteFrom('pair_markets').where('traded_at', '<', windowStart(context)).execute();
  });
