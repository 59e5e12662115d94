import { selectionKeyOf, type SportsbookOffers } from '@pavilion/contract/sportsbook';
import { type ReactNode, useEffect, useEffectEvent, useRef } from 'react';
import { builderQuery } from '../api';
import type { Choice } from './choices';
import { priceIn } from './slip-lines';

/** For what the prices of its parts do not show, and after a failure. */
const POLL_MS = 10_000;

interface BuilderWatchProps {
  parts: NonNullable<Choice['parts']>;
  offers: SportsbookOffers;
  /** Null while the book will not price it. */
  onOdds(odds: number | null): void;
}

/** A builder's price is on no channel. This asks for it again whenever one of its parts moves. */
export function BuilderWatch({ parts, offers, onOdds }: BuilderWatchProps): ReactNode {
  const { currentData, isError, refetch } = builderQuery.useQuery(
    { query: { parts: parts.map(selectionKeyOf).join() } },
    { pollingInterval: POLL_MS, skipPollingIfUnfocused: true, refetchOnMountOrArgChange: true },
  );
  const prices = parts.map((part) => priceIn(offers, part).odds).join();
  const askedAt = useRef(prices);
  useEffect(() => {
    if (askedAt.current !== prices) void refetch();
    askedAt.current = prices;
  }, [prices, refetch]);

  const odds = isError ? null : currentData?.odds;
  const tell = useEffectEvent(onOdds);
  useEffect(() => {
    if (odds !== undefined) tell(odds);
  }, [odds]);
  return null;
}
