import { useHasLeft } from '@pavilion/api-client';
import { useFormat, useIsDesktop } from '@pavilion/app-kit';
import { type SlipControl, useSlipControl } from '@pavilion/bet-slip';
import { amountFromWire } from '@pavilion/money';
import { useLiveMarkets } from '@pavilion/realtime';
import { selectIsSignedIn, selectWallet, useAppDispatch, useAppSelector } from '@pavilion/session';
import { useEffect } from 'react';
import { useLimits } from '../api/limits';
import { usePositions } from '../api/position';
import { placeBet } from './place-bet';
import { isUnplaced } from './slip-state';
import { type EntrySummary, summariseSlip } from './slip-summary';
import { useSlip, useSlipStore } from './use-slip';

export interface SlipForm {
  summaries: EntrySummary[];
  unplaced: EntrySummary[];
  /** Those that the button would send. */
  ready: EntrySummary[];
  control: SlipControl;
}

/** Joins the slip's pure parts to the markets, the wallet and the server. */
export function useSlipForm(): SlipForm {
  const dispatch = useAppDispatch();
  const store = useSlipStore();
  const { entries } = useSlip();
  const isDocked = useIsDesktop();
  const hasLeft = useHasLeft();
  const isSignedIn = useAppSelector(selectIsSignedIn);
  const balance = useAppSelector((state) => selectWallet(state)?.balance);
  const limitsOf = useLimits(entries.map(({ selection }) => selection.match.gameId));

  const summaries = summariseSlip(entries, {
    locale: useFormat().locale,
    balance: balance === undefined ? null : amountFromWire(balance),
    positions: usePositions(),
    marketOf: useLiveMarkets(entries.map(({ selection }) => selection)),
    limitsOf: ({ match, market }) => limitsOf(match.gameId, market.kind),
  });
  const unplaced = summaries.filter(({ entry }) => isUnplaced(entry));
  const unknown = unplaced.filter(({ entry }) => entry.placing.step === 'unknown');
  const ready = unknown.length > 0 ? unknown : unplaced.filter(({ blocked }) => !blocked);

  function send({ entry, terms, market }: EntrySummary): void {
    if (terms)
      void dispatch(placeBet(store, { entry, terms, delayMs: market.betDelayMs, isDocked, hasLeft }));
  }

  const control = useSlipControl({
    placings: entries.map(({ placing }) => placing),
    offered: unplaced
      .flatMap(({ entry, offered }) => (offered ? `${entry.id} ${offered.line} ${offered.rate}` : []))
      .join(),
    accept() {
      for (const { entry, offered } of unplaced)
        if (offered) store.dispatch({ type: 'edited', id: entry.id, change: { quote: offered } });
    },
    send: () => [...ready].reverse().forEach(send),
  });

  // A one-click bet that is blocked stays on the slip with its reason, and never goes later by itself.
  useEffect(() => {
    for (const summary of summaries.filter(({ entry }) => entry.isInstant)) {
      if (summary.blocked || !isSignedIn) store.dispatch({ type: 'heldBack', id: summary.entry.id });
      else send(summary);
    }
  });

  return { summaries, unplaced, ready, control };
}
