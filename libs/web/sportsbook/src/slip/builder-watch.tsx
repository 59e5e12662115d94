import type { SportsbookOffers } from '@pavilion/contract/sportsbook';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { useBuilderQuote } from '../builder/use-builder-quote';
import type { Choice } from './choices';
import { priceIn } from './slip-lines';

interface BuilderWatchProps {
  parts: NonNullable<Choice['parts']>;
  offers: SportsbookOffers;
  /** Null while the book will not price it. */
  onOdds(odds: number | null): void;
}

/** Follows the price of a builder on the slip. */
export function BuilderWatch({ parts, offers, onOdds }: BuilderWatchProps): ReactNode {
  const { quote, refusal } = useBuilderQuote(parts, parts.map((part) => priceIn(offers, part).odds).join());
  const odds = refusal ? null : quote?.odds;
  const tell = useEffectEvent(onOdds);
  useEffect(() => {
    if (odds !== undefined) tell(odds);
  }, [odds]);
  return null;
}
