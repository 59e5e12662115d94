import type { MoneyMode } from '@pavilion/contract';
import type {
  BankLayout,
  GatewayTerms,
  MethodCode,
  OwnMethod,
  OwnMethodCode,
  Payer,
  PaymentMethod,
  PayoutFileFormat,
  PayoutState,
  RequestKind,
  RequestStatus,
  SavedMethod,
  ShownOwnMethod,
} from '@pavilion/contract/cashier';
import type { Db } from '@pavilion/database';
import type { Amount } from '@pavilion/money';
import type { Rate } from '@pavilion/money/payments';
import type { ColumnType, Generated, Kysely, Selectable } from 'kysely';
import type { OpenedOrder } from './checkout/provider';

interface RequestTable {
  id: Generated<number>;
  kind: RequestKind;
  status: RequestStatus;
  player_id: number;
  brand_id: string;
  currency: string;
  money_mode: MoneyMode;
  amount: Amount;
  gateway: MethodCode;
  own_method: ShownOwnMethod | null;
  gateway_currency: string;
  gateway_amount: Amount;
  /** The whole sum in digits, where it has more decimals than `gateway_amount` holds. */
  gateway_amount_exact: string | null;
  /** What the player had said they would send, where staff credited another sum. */
  announced_amount: Amount | null;
  rate: Rate;
  reference: string | null;
  destination: string | null;
  sealed_details: string | null;
  upload_id: number | null;
  checkout: OpenedOrder | null;
  reason: string | null;
  /** The code of the last hold on a withdrawal that its player was told of. */
  held_for: string | null;
  decided_by: string | null;
  created_at: Date;
  expires_at: Date;
  decided_at: Date | null;
  /** Of an approved withdrawal. Null if it was approved before payments were recorded. */
  payout: Exclude<PayoutState, 'earlier'> | null;
  claimed_by: string | null;
  claimed_at: Date | null;
  earlier_claimers: Generated<string[]>;
  payout_file_id: number | null;
  paid_reference: string | null;
  paid_by: string | null;
  paid_at: Date | null;
  failed_by: string | null;
  /** Set once a withdrawal's money has returned, though its status stays `approved`. */
  failed_at: Date | null;
}

export type Tables = {
  payment_requests: RequestTable;
  payout_files: {
    id: Generated<number>;
    brand_id: string;
    money_mode: MoneyMode;
    method: string;
    format: PayoutFileFormat;
    payer: Payer | null;
    request_ids: number[];
    total: Amount;
    currency: string;
    made_by: string;
    made_at: Date;
    cancelled_by: string | null;
    cancelled_at: Date | null;
  };
  saved_details: {
    id: Generated<number>;
    player_id: number;
    type: SavedMethod | OwnMethodCode;
    own_method: ShownOwnMethod | null;
    sealed_details: string;
    created_at: Date;
  };
  erased_references: { mark: string };
  gateway_settings: {
    brand_id: string;
    gateway: PaymentMethod;
    terms: Partial<GatewayTerms>;
    /** The brand's currency when the rate and the limits were set. */
    wallet_currency: string | null;
  };
  own_methods: {
    id: Generated<number>;
    brand_id: string;
    code: OwnMethodCode;
    method: OwnMethod;
    wallet_currency: string;
  };
  daily_payments: {
    day: ColumnType<Date, string, never>;
    brand_id: string;
    kind: RequestKind;
    amount: Amount;
  };
  bank_layouts: {
    id: Generated<number>;
    brand_id: string;
    signature: string;
    name: string;
    layout: BankLayout;
    saved_by: string;
    saved_at: Date;
  };
};

export type RequestRow = Selectable<RequestTable>;
export type PayoutFileRow = Selectable<Tables['payout_files']>;
export type LayoutRow = Selectable<Tables['bank_layouts']>;

export const tablesOf = (db: Db): Kysely<Tables> => db.withTables<Tables>();
