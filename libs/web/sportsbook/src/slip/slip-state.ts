import type { ApiError } from '@pavilion/api-client';
import { createStore, perVisit } from '@pavilion/app-kit';
import {
  eventKeyOf,
  MAX_SLIP_SELECTIONS,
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

export interface Attempt {
  readonly slip: SportsbookSlip;
  /** The Idempotency-Key. */
  readonly key: string;
}

export type Placing =
  | { step: 'editing' }
  | { step: 'refused'; refusal: ApiError }
  | { step: 'sending' | 'unconfirmed'; attempt: Attempt }
  | { step: 'placed'; bets: SportsbookBet[]; at: number };

export interface SlipState {
  readonly choices: readonly Choice[];
  /** Until the player says, it is an accumulator whenever it can be. */
  readonly mode?: Mode;
  /** As typed. */
  readonly stake: string;
  readonly accept: OddsAcceptance;
  readonly placing: Placing;
  /** Of the sheet on a phone. */
  readonly isOpen: boolean;
}

export type SlipEvent =
  | { type: 'toggled'; choice: Choice }
  | { type: 'edited'; change: Partial<Pick<SlipState, 'choices' | 'mode' | 'stake' | 'accept'>> }
  | { type: 'progressed'; placing: Placing }
  | { type: 'shown'; isOpen: boolean }
  | { type: 'cleared' };

const EMPTY: SlipState = {
  choices: [],
  stake: '',
  accept: 'higher',
  placing: { step: 'editing' },
  isOpen: false,
};

export const choiceKey = ({ marketKey, selectionId }: Pick<Choice, 'marketKey' | 'selectionId'>): string =>
  `${marketKey}/${selectionId}`;

export const sharesEvent = (choice: Choice, choices: readonly Choice[]): boolean =>
  choices.some((other) => other !== choice && eventKeyOf(other.marketKey) === eventKeyOf(choice.marketKey));

/** While a bet may have been placed, the slip must stay as it was sent. */
export const isLocked = ({ placing }: SlipState): boolean =>
  placing.step === 'sending' || placing.step === 'unconfirmed';

export const isFull = ({ choices, placing }: SlipState): boolean =>
  placing.step !== 'placed' && choices.length >= MAX_SLIP_SELECTIONS;

export function slipReducer(state: SlipState, event: SlipEvent): SlipState {
  if (event.type === 'shown') return { ...state, isOpen: event.isOpen };
  if (event.type === 'progressed') return { ...state, placing: event.placing };
  if (isLocked(state)) return { ...state, isOpen: true };
  const cleared = { ...EMPTY, accept: state.accept };
  if (event.type === 'cleared') return cleared;
  if (event.type === 'edited') return { ...state, ...event.change, placing: EMPTY.placing };

  const before = state.placing.step === 'placed' ? cleared : state;
  const others = before.choices.filter((choice) => choiceKey(choice) !== choiceKey(event.choice));
  const choices =
    others.length < before.choices.length || isFull(before) ? others : [...others, event.choice];
  return { ...before, choices, placing: EMPTY.placing, isOpen: before.isOpen && choices.length > 0 };
}

export const useSlipStore = perVisit(() => createStore(slipReducer, EMPTY));

export function useSlip<Part>(select: (state: SlipState) => Part): Part {
  const store = useSlipStore();
  return useSyncExternalStore(store.subscribe, () => select(store.getState()));
}
