import type { MoneyMode } from '@pavilion/contract';
import type { GatewayTerms, PaymentMethod, RequestKind, RequestStatus } from '@pavilion/contract/cashier';
import type { Db } from '@pavilion/database';
import type { Amount } from '@pavilion/money';
import type { Rate } from '@pavilion/money/payments';
import type { Generated, Kysely, Selectable } from 'kysely';
import type { OpenedOrder } from './checkout/provider';

export interface RequestTable {
  id: Generated<number>;
  kind: RequestKind;
  status: RequestStatus;
  player_id: number;
  brand_id: string;
  currency: string;
  money_mode: MoneyMode;
  amount: Amount;
  gateway: PaymentMethod;
  gateway_currency: string;
  gateway_amount: Amount;
  /** The whole sum in digits, where it has more decimals than `gateway_amount` holds. */
  gateway_amount_exact: string | null;
  rate: Rate;
  reference: string | null;
  destination: string | null;
  sealed_details: string | null;
  upload_id: number | null;
  checkout: OpenedOrder | null;
  reason: string | null;
  decided_by: string | null;
  created_at: Date;
  expires_at: Date;
  decided_at: Date | null;
}

export type RequestRow = Selectable<RequestTable>;

type Tables = {
  payment_requests: RequestTable;
  saved_details: {
    id: Generated<number>;
    player_id: number;
    type: 'bank' | 'card';
    sealed_details: string;
    created_at: Date;
  };
  gateway_settings: { brand_id: string; gateway: PaymentMethod; terms: Partial<GatewayTerms> };
};

export const tablesOf = (db: Db): Kysely<Tables> => db.withTables<Tables>();
