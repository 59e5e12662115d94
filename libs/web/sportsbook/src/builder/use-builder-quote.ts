import type { ServerText } from '@pavilion/app-kit';
import { type BuilderPart, type BuilderQuote, selectionKeyOf } from '@pavilion/contract/sportsbook';
import { useEffect, useRef } from 'react';
import { builderQuery } from '../api';

/** For what the prices of its parts do not show, and after a failure. */
const POLL_MS = 10_000;

/** A builder's price is on no channel. This asks for it again whenever `prices`, those of its parts, change. */
export function useBuilderQuote(
  parts: readonly BuilderPart[],
  prices: string,
): { quote?: BuilderQuote; refusal?: ServerText } {
  const skip = parts.length < 2;
  const keys = parts.map(selectionKeyOf).join();
  const { currentData, error, refetch } = builderQuery.useQuery(
    { query: { parts: keys } },
    { skip, pollingInterval: POLL_MS, skipPollingIfUnfocused: true, refetchOnMountOrArgChange: true },
  );
  const asked = useRef({ keys, prices });
  useEffect(() => {
    if (!skip && asked.current.keys === keys && asked.current.prices !== prices) void refetch();
    asked.current = { keys, prices };
  }, [skip, keys, prices, refetch]);
  if (skip) return {};
  return error ? { refusal: error as ServerText } : { quote: currentData };
}
