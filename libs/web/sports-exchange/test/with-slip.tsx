import { type Placed, type Placing, useSlipStore } from '@pavilion/bet-slip';
import type { BetReceipt } from '@pavilion/contract/betting';
import { type ReactNode, useLayoutEffect } from 'react';
import { type Quote, type Selection, selectionKey } from '../src/prices/selection';
import { picked } from '../src/slip/use-slip';

export interface SlipContents {
  selection: Selection;
  odds?: string;
  quote?: Quote;
  stake: string;
  placing?: Placing<Placed<BetReceipt>>;
}

/** Fills the slip before a story is shown. */
export function WithSlip({ entries, children }: { entries: SlipContents[]; children: ReactNode }) {
  const { dispatch } = useSlipStore();
  useLayoutEffect(() => {
    for (const { selection, odds = '', quote = null, stake } of entries) {
      dispatch(picked(selection, { odds, quote }, 0));
      dispatch({ type: 'edited', id: selectionKey(selection), change: { stake } });
    }
    for (const { selection, placing } of entries) {
      if (!placing) continue;
      const now = placing.data ? { ...placing, data: { ...placing.data, startedAt: Date.now() } } : placing;
      dispatch({ type: 'progressed', pick: `${selectionKey(selection)}@0`, placing: now });
    }
  }, [dispatch, entries]);
  return children;
}
