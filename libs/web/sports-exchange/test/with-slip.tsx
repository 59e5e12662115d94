import { type ReactNode, useLayoutEffect } from 'react';
import { type Quote, type Selection, selectionKey } from '../src/prices/selection';
import type { Placing } from '../src/slip/slip-state';
import { useSlipStore } from '../src/slip/use-slip';

export interface SlipContents {
  selection: Selection;
  odds?: string;
  quote?: Quote;
  stake: string;
  placing?: Placing;
}

/** Fills the slip before a story is shown. */
export function WithSlip({ entries, children }: { entries: SlipContents[]; children: ReactNode }) {
  const { dispatch } = useSlipStore();
  useLayoutEffect(() => {
    for (const { selection, odds = '', quote = null, stake } of entries) {
      dispatch({ type: 'picked', selection, odds, quote, at: 0 });
      dispatch({ type: 'edited', id: selectionKey(selection), change: { stake } });
    }
    for (const { selection, placing } of entries) {
      if (!placing) continue;
      const key = selectionKey(selection);
      dispatch({ type: 'sent', id: key, key });
      dispatch({
        type: 'answered',
        key,
        placing: 'at' in placing ? { ...placing, at: Date.now() } : placing,
      });
    }
  }, [dispatch, entries]);
  return children;
}
