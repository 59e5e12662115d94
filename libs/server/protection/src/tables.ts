import type { BreakKind, LimitKind, LimitPeriod, ProtectionEvent } from '@pavilion/contract/protection';
import type { Db } from '@pavilion/database';
import type { Amount } from '@pavilion/money';
import type { Generated, Kysely } from 'kysely';

/** What the columns mean is told in the migrations. */
export type Tables = {
  player_limits: {
    player_id: number;
    kind: LimitKind;
    period: LimitPeriod;
    amount: Amount;
    confirm_from: Date | null;
    pending_amount: Amount | null;
    counted_since: Date | null;
    counted_wager_id: bigint | null;
    counted_amount: Amount | null;
  };
  player_breaks: {
    id: Generated<number>;
    player_id: number;
    kind: BreakKind;
    until: Date | null;
    phone: string | null;
    is_inherited: Generated<boolean>;
  };
  exclusion_marks: { mark: string; break_id: number };
  lifted_exclusions: { player_id: number; break_id: number };
  due_cancellations: { id: Generated<number>; player_id: number };
  protection_choices: {
    player_id: number;
    limits_chosen_at: Date | null;
    reality_check_minutes: number | null;
  };
  sittings: { player_id: number; started_at: Date; active_at: Date; checked_at: Date; utc_offset: number };
  protection_events: Pick<ProtectionEvent, 'action' | 'kind' | 'period' | 'minutes' | 'reason'> & {
    id: Generated<number>;
    player_id: number;
    amount: Amount | null;
    until: Date | null;
    staff: string | null;
    created_at: Date;
  };
  review_checks: { player_id: number; is_due: Generated<boolean>; checked_at: Date | null };
};

export const tablesOf = (db: Db): Kysely<Tables> => db.withTables<Tables>();
