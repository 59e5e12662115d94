import { createStore, perVisit, type Store } from '@pavilion/app-kit';
import { useSyncExternalStore } from 'react';
import { isUnplaced } from './slip-entry';
import { EMPTY_SLIP, type SlipEvent, slipReducer, type SlipState } from './slip-state';

export type SlipStore = Store<SlipState, SlipEvent>;

/** The one slip of every sports product. */
export const useSlipStore: () => SlipStore = perVisit(() => createStore(slipReducer, EMPTY_SLIP));

export function useSlip(): SlipState & Pick<SlipStore, 'dispatch'> {
  const { subscribe, getState, dispatch } = useSlipStore();
  return { ...useSyncExternalStore(subscribe, getState), dispatch };
}

/** Renders again only when what is selected changes. */
export function useSlipValue<Value>(select: (slip: SlipState) => Value): Value {
  const { subscribe, getState } = useSlipStore();
  return useSyncExternalStore(subscribe, () => select(getState()));
}

/** Changes when the slip grows or shrinks, which moves what stands below it. */
export const useSlipShape = (): string =>
  useSlipValue(({ isOpen, entries }) => `${isOpen} ${entries.map(isUnplaced).join()}`);
