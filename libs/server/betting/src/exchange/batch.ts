import type { LockedWallets } from '@pavilion/ledger';
import type { Amount } from '@pavilion/money';
import type { GuardCheck } from '@pavilion/ports';
import { marketReference } from '../markets/market-row';
import { holdIn } from '../positions/position';
import type { MarketDraft } from './market-draft';
import { HOUSE } from './order';

/** What the commands of one batch work on, once everything is locked and loaded. */
export interface Batch {
  readonly now: number;
  /** The same moment. */
  readonly date: Date;
  readonly drafts: ReadonlyMap<number, MarketDraft>;
  readonly wallets: LockedWallets;
  readonly guard: GuardCheck;
  readonly houseLiabilityCap: Amount;
  /** What a staker holds in a match's markets outside this batch. Known only for matches with a liability limit. */
  heldElsewhere(playerId: number, gameId: number): Amount;
  nextOrderId(): number;
}

/** Brings holds in line with positions, so that the next command sees what each player has left. */
export function updateHolds({ wallets }: Batch, draft: MarketDraft): void {
  const { id, kind } = draft.row;
  for (const { playerId, position } of draft.takeMovedHoldings()) {
    if (playerId > HOUSE) wallets.setHold(playerId, marketReference(id), holdIn(kind, position));
  }
}
