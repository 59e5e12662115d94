import type { LiveTableId } from '@pavilion/contract/casino';
import { type Chips, chipsFromWire, chipsToWire, type TableView, totalOfChips } from '@pavilion/fairness';
import { add, type Amount } from '@pavilion/money';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { placeChips } from '../../api/shared';
import { type ChipStack, NO_CHIPS, useChipStack } from '../felt/use-chip-stack';
import type { SharedProps } from '../shared/shared-gate';
import { type SharedBetting, useSharedBet } from '../shared/use-shared-bet';

export interface LiveTable<Result> {
  betting: SharedBetting<TableView<Result>>;
  stack: ChipStack;
  placed: Chips;
  /** They belong to one round, and are taken off when its betting closes. */
  unplaced: Chips;
  total: Amount;
  last: Chips;
  isLocked: boolean;
  place(): Promise<void>;
}

export function useLiveTable<Result>(props: SharedProps<Result>): LiveTable<Result> {
  const { gameId, round, closure } = props;
  const betting = useSharedBet<TableView<Result>>(props);
  const stack = useChipStack();
  const isOpen = round.phase === 'betting' && !closure;
  const sentChips = useRef<Chips>(undefined);
  const [sentAt, setSentAt] = useState<string>();

  // Sent chips leave the stack when the bet changes, which a reading can show before the reply or in place of it.
  if (sentAt !== undefined && sentAt !== betting.position) {
    setSentAt(undefined);
    stack.reset();
  }

  const takeOff = useEffectEvent(() => {
    // Of chips that were sent, the server's answer tells.
    if (stack.chips.size > 0 && stack.chips !== sentChips.current) betting.tell('CHIPS_MISSED');
    stack.reset();
  });
  useEffect(() => takeOff(), [isOpen, round.number]);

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
      sentChips.current = unplaced;
      setSentAt(betting.position);
      await betting.send(placeChips, body);
    },
  };
}
