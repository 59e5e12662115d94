import { notify, useFormat } from '@pavilion/app-kit';
import { isUnplaced, type SlipEntry, type SlipEvent, useSlipStore, useSlipValue } from '@pavilion/bet-slip';
import { useCallback } from 'react';
import { type OnPick, type Selection, selectionKey } from '../prices/selection';
import { type ExchangeEntry, isExchangeEntry, MAX_SLIP_ENTRIES, PRODUCT, type Terms } from './entries';

const NO_ENTRIES: readonly SlipEntry[] = [];

/** What is on the slip, and not yet placed, in one market. A market with nothing there does not render with the slip. */
export function useEntriesIn(marketId: number): ExchangeEntry[] {
  const isHere = (entry: SlipEntry): entry is ExchangeEntry =>
    isExchangeEntry(entry) && entry.selection.market.marketId === marketId && isUnplaced(entry);
  return useSlipValue(({ entries }) => (entries.some(isHere) ? entries : NO_ENTRIES)).filter(isHere);
}

/** An empty cell has no price to take, so one click cannot place it. */
export const picked = (
  selection: Selection,
  { odds, quote }: Pick<Terms, 'odds' | 'quote'>,
  at: number,
  mayBeInstant = false,
): SlipEvent => ({
  type: 'picked',
  product: PRODUCT,
  id: selectionKey(selection),
  role: 'single',
  draft: { selection, odds, quote },
  at,
  max: MAX_SLIP_ENTRIES,
  mayBeInstant: mayBeInstant && (odds !== '' || quote !== null),
});

/** Puts a price on the slip. With one-click on that places it, unless `mayBeInstant` is false. */
export function usePickForSlip(mayBeInstant = true): OnPick {
  const store = useSlipStore();
  const format = useFormat();
  return useCallback(
    ({ odds, quote = null, stake, ...selection }) => {
      const id = selectionKey(selection);
      const terms = { odds: odds ? format.odds(odds) : '', quote };
      store.dispatch(picked(selection, terms, Date.now(), mayBeInstant && stake === undefined));
      if (stake !== undefined) store.dispatch({ type: 'edited', id, change: { stake: String(stake) } });
      if (!store.getState().entries.some((entry) => entry.id === id))
        notify({ kind: 'warning', code: 'SLIP_FULL', params: { max: MAX_SLIP_ENTRIES } });
    },
    [format, store, mayBeInstant],
  );
}

/** For the prices inside an entry: the other side takes its place, and nothing is placed by one click. */
export function useRepick(id: string): OnPick {
  const { dispatch } = useSlipStore();
  const onPick = usePickForSlip(false);
  return useCallback(
    (pick) => {
      if (selectionKey(pick) !== id) dispatch({ type: 'removed', id });
      onPick(pick);
    },
    [dispatch, id, onPick],
  );
}
