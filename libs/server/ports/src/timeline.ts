import type { StaffRole, TimelineKind } from '@pavilion/contract';
import type { TimeSpan } from '@pavilion/database';
import type { Amount } from '@pavilion/money';

export interface TimelineEvent {
  /** Unique within its source. */
  readonly id: number | bigint;
  readonly at: Date;
  /** In English, with no full stop: "Deposit approved". */
  readonly title: string;
  readonly detail?: string | null;
  /** In the wallet's currency. */
  readonly amount?: Amount | null;
  /** The member of staff who did it. */
  readonly by?: string | null;
  /** A path in the back office, such as `/withdrawals?id=7`. */
  readonly link?: string;
}

/** One sort of event in a player's timeline. A row with two moments, such as opened and closed, is two sources. */
export interface TimelineSource {
  readonly kind: TimelineKind;
  /** Who may see these events, besides `admin`. */
  readonly roles: readonly StaffRole[];
  /** Give a query with the columns `id` and `at` to `latestIn` from `@pavilion/database`, and word its rows. */
  read(playerId: number, span: TimeSpan): Promise<TimelineEvent[]>;
}
