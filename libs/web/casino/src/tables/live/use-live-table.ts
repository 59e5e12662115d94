import type { LiveTableId } from '@pavilion/contract/casino';
import { type Chips, chipsFromWire, chipsToWire, type TableView, totalOfChips } from '@pavilion/fairness';
import { add, type Amount } from '@pavilion/money';
import { placeChips } from '../../api/shared';
import { type ChipStack, NO_CHIPS, useChipStack } from '../felt/use-chip-stack';
import type { SharedProps } from '../shared/shared-gate';
import { type SharedBetting, useSharedBet } from '../shared/use-shared-bet';

export interface LiveTable<Result> {
  betting: SharedBetting<TableView<Result>>;
  stack: ChipStack;
  placed: Chips;
  /** Chips that missed the close are out of sight, and come back with the next round. */
  unplaced: Chips;
  total: Amount;
  last: Chips;
  isLocked: boolean;
  place(): Promise<void>;
}

export function useLiveTable<Result>({ gameId, round }: SharedProps<Result>): LiveTable<Result> {
  const betting = useSharedBet<TableView<Result>>(gameId, round);
  const stack = useChipStack();
  const isOpen = round.phase === 'betting';
  const placed = chipsFromWire(betting.bet?.view.chips ?? {});
  const unplaced = isOpen ? stack.chips : NO_CHIPS;
  return {
    betting,
    stack,
    placed,
    unplaced,
    total: add(totalOfChips(placed), totalOfChips(unplaced)),
    last: chipsFromWire(betting.last?.view.chips ?? {}),
    isLocked: !isOpen || betting.isBusy,
    async place() {
      if (unplaced.size === 0) return;
      const body = { gameId: gameId as LiveTableId, number: round.number, chips: chipsToWire(unplaced) };
      if (await betting.send(placeChips, body)) stack.reset();
    },
  };
}
