import { HOUR_MS } from '@pavilion/contract';
import type { ExportedGateways, PaymentRecord, PayoutDetails, RequestKind } from '@pavilion/contract/cashier';
import type { Transaction } from '@pavilion/database';
import type { Api } from '@pavilion/http';
import type { Erasure, Payments, SecondedPayouts, TimelineSource } from '@pavilion/ports';
import type { CashierContext } from './context';
import { createErasure } from './erasure';
import { exportGateways, forgetBrand, importGateways } from './gateways/brand-data';
import { createPayoutAccounts } from './payout-accounts';
import { payments } from './payments';
import { failPayout } from './payouts/outcomes';
import { approveWithdrawal } from './requests/decisions';
import { expireRequests } from './requests/expiry';
import { reviewPaymentFiles } from './requests/file-retention';
import { listRequests } from './requests/lists';
import { toRecord } from './requests/views';
import { registerPlayerRoutes } from './routes/player-routes';
import { registerStaffRoutes } from './routes/staff-routes';
import { savedDetailsOf, unsealDetails } from './saved-details';
import { paymentsTimeline } from './timeline';

const SWEEP_EVERY_MS = 5 * 60_000;
const REVIEW_FILES_EVERY_MS = HOUR_MS;
const MAX_PERSONAL_ROWS = 100_000;

export interface Cashier {
  readonly payments: Payments;
  readonly seconded: SecondedPayouts;
  readonly erasure: Erasure;
  readonly timeline: TimelineSource[];
  readonly payoutAccounts: ReturnType<typeof createPayoutAccounts>;
  readonly personalData: Record<string, (playerId: number) => Promise<unknown>>;
  readonly brandData: {
    export(brandId: string): Promise<ExportedGateways>;
    import(tx: Transaction, brandId: string, data: unknown): Promise<void>;
    forget(tx: Transaction, brandId: string): Promise<void>;
  };
  registerRoutes(api: Api): void;
  start(): Promise<void>;
}

export function createCashier(context: CashierContext): Cashier {
  const { platform } = context;
  const { db } = platform.database;
  const allOf = async (
    kind: RequestKind,
    playerId: number,
  ): Promise<(PaymentRecord & { details?: PayoutDetails })[]> =>
    (await listRequests(db, { playerId, kind, limit: MAX_PERSONAL_ROWS })).items.map((row) => ({
      ...toRecord(row),
      ...(kind === 'withdrawal' && { details: unsealDetails(platform, playerId, row.sealed_details) }),
    }));

  return {
    payments,
    seconded: {
      approve: (staff, id, clear) => approveWithdrawal(context, staff, id, clear),
      bounce: (staff, id, reason, clear) => failPayout(context, staff, id, { reason }, clear),
    },
    erasure: createErasure(context),
    timeline: paymentsTimeline(db),
    payoutAccounts: createPayoutAccounts(platform),
    personalData: {
      deposits: (playerId) => allOf('deposit', playerId),
      withdrawals: (playerId) => allOf('withdrawal', playerId),
      bankDetails: (playerId) => savedDetailsOf(platform, db, playerId),
    },
    brandData: {
      export: (brandId) => exportGateways(context, brandId),
      import: (tx, brandId, data) => importGateways(context, tx, brandId, data),
      forget: forgetBrand,
    },
    registerRoutes(api) {
      registerPlayerRoutes(api, context);
      registerStaffRoutes(api, context);
    },
    async start() {
      await reviewPaymentFiles(context);
      platform.jobs.every('review payment files', REVIEW_FILES_EVERY_MS, () => reviewPaymentFiles(context));
      platform.jobs.every('expire payment requests', SWEEP_EVERY_MS, () => expireRequests(context));
    },
  };
}
