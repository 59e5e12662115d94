import { IDLE, isLocked, type KeptBet, keptSlip, type Placing } from '@pavilion/bet-slip';
import {
  eventKeyOf,
  MAX_SLIP_SELECTIONS,
  ODDS_ACCEPTANCES,
  type OddsAcceptance,
  type SportsbookBet,
  type SportsbookLeg,
  type SportsbookSlip,
} from '@pavilion/contract/sportsbook';
import { useSyncExternalStore } from 'react';

/** `odds` is the price that the player last agreed to. */
export type Choice = Pick<
  SportsbookLeg,
  'marketKey' | 'selectionId' | 'odds' | 'event' | 'market' | 'selection'
>;
export type Mode = 'singles' | 'accumulator';

export interface Placed {
  readonly bets: SportsbookBet[];
  readonly at: number;
}

export interface SlipState {
  readonly choices: readonly Choice[];
  /** Until the player says, it is an accumulator whenever it can be. */
  readonly mode?: Mode;
  /** As typed. */
  readonly stake: string;
  readonly accept: OddsAcceptance;
  readonly placing: Placing<Placed>;
  /** What was last sent. */
  readonly sent?: SportsbookSlip;
  /** Of the sheet on a phone. */
  readonly isOpen: boolean;
}

type Draft = Pick<SlipState, 'choices' | 'mode' | 'stake' | 'accept'>;

export type SlipEvent =
  | { type: 'toggled'; choice: Choice }
  | { type: 'edited'; change: Partial<Draft> }
  | { type: 'restored'; draft: Draft }
  | { type: 'progressed'; placing: Placing<Placed>; sent: SportsbookSlip }
  | { type: 'shown'; isOpen: boolean }
  | { type: 'cleared' };

const EMPTY: SlipState = { choices: [], stake: '', accept: 'higher', placing: IDLE, isOpen: false };

export const choiceKey = ({ marketKey, selectionId }: Pick<Choice, 'marketKey' | 'selectionId'>): string =>
  `${marketKey}/${selectionId}`;

export const sharesEvent = (choice: Choice, choices: readonly Choice[]): boolean =>
  choices.some((other) => other !== choice && eventKeyOf(other.marketKey) === eventKeyOf(choice.marketKey));

export const isFull = ({ choices, placing }: SlipState): boolean =>
  placing.step !== 'done' && choices.length >= MAX_SLIP_SELECTIONS;

function slipReducer(state: SlipState, event: SlipEvent): SlipState {
  if (event.type === 'shown') return { ...state, isOpen: event.isOpen };
  if (event.type === 'restored') return state.choices.length > 0 ? state : { ...state, ...event.draft };
  if (event.type === 'progressed') {
    const { placing, sent } = event;
    // A sheet that was closed meanwhile comes back with a failure.
    return { ...state, placing, sent, isOpen: state.isOpen || Boolean(placing.error) };
  }
  if (isLocked(state.placing)) return { ...state, isOpen: true };
  const cleared = { ...EMPTY, accept: state.accept };
  if (event.type === 'cleared') return cleared;
  if (event.type === 'edited') return { ...state, ...event.change, placing: IDLE };

  const before = state.placing.step === 'done' ? cleared : state;
  const others = before.choices.filter((choice) => choiceKey(choice) !== choiceKey(event.choice));
  const choices =
    others.length < before.choices.length || isFull(before) ? others : [...others, event.choice];
  return { ...before, choices, placing: IDLE, isOpen: before.isOpen && choices.length > 0 };
}

function betsIn({ choices, mode, stake, accept, placing }: SlipState): KeptBet<Draft>[] {
  if (choices.length === 0 || placing.step === 'done') return [];
  return [
    {
      draft: { choices, mode, stake, accept },
      ...(isLocked(placing) && { sent: { path: '/sportsbook/bets' } }),
    },
  ];
}

const isSound = ({ choices, stake, accept }: Draft): boolean =>
  typeof stake === 'string' &&
  ODDS_ACCEPTANCES.includes(accept) &&
  choices.every(
    ({ marketKey, odds, event, market, selection }) =>
      odds > 1 && [marketKey, event, market.name, selection.name].every((text) => typeof text === 'string'),
  );

export const useSlipStore = keptSlip({
  name: 'sportsbook_slip',
  reducer: slipReducer,
  empty: EMPTY,
  betsIn,
  isSound,
  restored: (draft): SlipEvent => ({ type: 'restored', draft }),
});

export function useSlip<Part>(select: (state: SlipState) => Part): Part {
  const store = useSlipStore();
  return useSyncExternalStore(store.subscribe, () => select(store.getState()));
}
