import { DESK_ROLES } from '@pavilion/contract';
import { type Db, latestIn } from '@pavilion/database';
import type { TimelineSource } from '@pavilion/ports';
import type { Context } from './context';
import { type AccountAction, tablesOf } from './tables';

const TITLES: Record<AccountAction, string> = {
  signed_in: 'Signed in',
  password_changed: 'Password changed',
  two_factor_on: 'Two-factor sign-in turned on',
  two_factor_off: 'Two-factor sign-in turned off',
  name_corrected: 'Name corrected',
  email_corrected: 'Email corrected',
  phone_corrected: 'Number changed',
};

export async function recordEvent(
  { clock }: Context,
  db: Db,
  playerId: number,
  action: AccountAction,
  detail: string | null = null,
): Promise<void> {
  await tablesOf(db)
    .insertInto('account_events')
    .values({ player_id: playerId, action, detail, at: clock.date() })
    .execute();
}

export function accountTimeline({ database: { db } }: Context): TimelineSource[] {
  const events = (kind: 'account' | 'sign_in', describe: (detail: string) => string): TimelineSource => ({
    kind,
    roles: DESK_ROLES,
    async read(playerId, span) {
      const query = tablesOf(db)
        .selectFrom('account_events')
        .selectAll()
        .where('player_id', '=', playerId)
        .where('action', kind === 'sign_in' ? '=' : '<>', 'signed_in');
      return (await latestIn(db, query, span)).map(({ id, at, action, detail }) => ({
        id,
        at,
        title: TITLES[action],
        detail: detail && describe(detail),
      }));
    },
  });
  const moment = (column: 'created_at' | 'erased_at', title: string): TimelineSource => ({
    kind: 'account',
    roles: DESK_ROLES,
    async read(playerId, span) {
      const query = tablesOf(db)
        .selectFrom('players')
        .select(['id', `${column} as at`])
        .where('id', '=', playerId);
      return (await latestIn(db, query, span)).map((row) => ({ ...row, title }));
    },
  });
  return [
    moment('created_at', 'Registered'),
    events('sign_in', (place) => place),
    events('account', (before) => `Was ${before}`),
    moment('erased_at', 'Erased'),
  ];
}
