import { notify, type Store, useFormat } from '@pavilion/app-kit';
import { keptSlip } from '@pavilion/bet-slip';
import { useCallback, useSyncExternalStore } from 'react';
import { type OnPick, selectionKey } from '../prices/selection';
import { entriesToKeep, isSoundEntry } from './kept-entries';
import {
  EMPTY_SLIP,
  isUnplaced,
  MAX_SLIP_ENTRIES,
  type SlipEntry,
  type SlipEvent,
  slipReducer,
  type SlipState,
} from './slip-state';

export type SlipStore = Store<SlipState, SlipEvent>;

export const useSlipStore: () => SlipStore = keptSlip({
  name: 'exchange_slip',
  reducer: slipReducer,
  empty: EMPTY_SLIP,
  betsIn: entriesToKeep,
  isSound: isSoundEntry,
  restored: (entry): SlipEvent => ({ type: 'restored', entry, at: Date.now() }),
});

export function useSlip(): SlipState & Pick<SlipStore, 'dispatch'> {
  const { subscribe, getState, dispatch } = useSlipStore();
  return { ...useSyncExternalStore(subscribe, getState), dispatch };
}

/** Changes when the slip grows or shrinks, which moves what stands below it. */
export function useSlipShape(): string {
  const { subscribe, getState } = useSlipStore();
  return useSyncExternalStore(
    subscribe,
    () => `${getState().isOpen} ${getState().entries.map(isUnplaced).join()}`,
  );
}

const NO_ENTRIES: readonly SlipEntry[] = [];

/** What is on the slip, and not yet placed, in one market. A market with nothing there does not render with the slip. */
export function useEntriesIn(marketId: number): SlipEntry[] {
  const { subscribe, getState } = useSlipStore();
  const isHere = (entry: SlipEntry): boolean =>
    entry.selection.market.marketId === marketId && isUnplaced(entry);
  return useSyncExternalStore(subscribe, () => {
    const { entries } = getState();
    return entries.some(isHere) ? entries : NO_ENTRIES;
  }).filter(isHere);
}

/** Puts a price on the slip. With one-click on that places it, unless `mayBeInstant` is false. */
export function usePickForSlip(mayBeInstant = true): OnPick {
  const store = useSlipStore();
  const format = useFormat();
  return useCallback(
    ({ odds, quote = null, stake, ...selection }) => {
      const id = selectionKey(selection);
      store.dispatch({
        type: 'picked',
        selection,
        odds: odds ? format.odds(odds) : '',
        quote,
        at: Date.now(),
        mayBeInstant: mayBeInstant && stake === undefined,
      });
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
