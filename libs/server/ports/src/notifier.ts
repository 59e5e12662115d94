import type { Toast } from '@pavilion/contract';
import type { Transaction } from '@pavilion/database';

export interface Notice extends Toast {
  playerId: number;
}

export interface Notifier {
  /** Stores the notices with the transaction, and pushes each as a toast once it commits. */
  notify(tx: Transaction, notices: readonly Notice[]): Promise<void>;
}
