import { notify } from '@pavilion/app-kit';
import {
  isWaiting,
  type SlipEntry,
  type SlipKeeping,
  type SlipState,
  useSlipStore,
  useSlipValue,
} from '@pavilion/bet-slip';
import {
  MAX_SLIP_SELECTIONS,
  selectionKeyOf,
  type SportsbookBet,
  type SportsbookLeg,
} from '@pavilion/contract/sportsbook';

export const PRODUCT = 'sportsbook';

/** A selection or, with `parts`, a builder. `odds` is the price that the player last agreed to. */
export type Choice = Pick<
  SportsbookLeg,
  'marketKey' | 'selectionId' | 'odds' | 'event' | 'market' | 'selection' | 'parts'
>;
type ChoiceIds = Pick<Choice, 'marketKey' | 'selectionId' | 'parts'>;

/** A multiple has no choice of its own. */
interface Draft {
  readonly stake: string;
  readonly choice?: Choice;
}

export type BookEntry = SlipEntry<Draft, { bets: SportsbookBet[] }>;

export const isBookEntry = (entry: SlipEntry): entry is BookEntry => entry.product === PRODUCT;

const idOf = ({ parts, ...ids }: ChoiceIds): string => (parts ?? [ids]).map(selectionKeyOf).sort().join();

const isOn = ({ entries }: SlipState, ids: ChoiceIds): boolean =>
  entries.some((entry) => entry.id === idOf(ids) && isWaiting(entry, entries));

export const useIsChosen = (ids: ChoiceIds): boolean => useSlipValue((slip) => isOn(slip, ids));

/** Puts a choice on the slip, or takes it off. */
export function useToggleChoice(): (choice: Choice) => void {
  const { getState, dispatch } = useSlipStore();
  return (choice) => {
    const id = idOf(choice);
    if (isOn(getState(), choice)) return dispatch({ type: 'removed', id });
    const max = MAX_SLIP_SELECTIONS;
    dispatch({ type: 'picked', product: PRODUCT, id, role: 'leg', draft: { choice }, at: Date.now(), max });
    const legs = getState().entries.filter(({ role }) => role === 'leg');
    if (!isOn(getState(), choice) && legs.length >= max)
      notify({ kind: 'warning', code: 'TOO_MANY_SELECTIONS', params: { max } });
  };
}

export const KEEPING: SlipKeeping<Draft> = {
  product: PRODUCT,
  draftOf: ({ stake, choice }) => ({ stake, choice }),
  isSound: ({ role, choice }) =>
    choice
      ? choice.odds > 1 &&
        [choice, ...(choice.parts ?? [])].every(({ marketKey, market, selection }) =>
          [marketKey, choice.event, market.name, selection.name].every((text) => typeof text === 'string'),
        )
      : role === 'multiple',
};
