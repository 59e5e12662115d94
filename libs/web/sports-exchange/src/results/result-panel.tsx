import type { MarketOutcome } from '@pavilion/contract/betting';
import { sidesIn, sportWithId } from '@pavilion/contract/matches';
import { type ListedMatch, useLiveMarkets, useMarkets, useMatchState } from '@pavilion/realtime';
import { buttonClass, Notice } from '@pavilion/ui-kit';
import { type ReactNode, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useSearchParams } from 'react-router-dom';
import { exchange } from '../api/client';
import type { Loaded } from '../api/matches';
import { hasPlay } from '../centre/log-props';
import { CENTRES } from '../centre/sport-centre';
import { useMatchLog } from '../centre/use-match-log';
import { WhenLoaded } from '../centre/when-loaded';
import { matchPath } from '../prices/selection';
import { ChosenMarket } from './chosen-market';
import { MarketOutcomes } from './market-outcomes';

const outcomesQuery = exchange.get('/bet/results/:gameId', { transform: ({ markets }) => markets });

/** Fetched again whenever a result is pushed, or changed. */
function useOutcomes(match: ListedMatch): Loaded<MarketOutcome[]> {
  const watched = useMarkets(match).map((market) => ({ match, market }));
  const liveOf = useLiveMarkets(watched);
  const pushed = JSON.stringify(watched.flatMap((each) => liveOf(each).result ?? []));
  const args = { params: { gameId: match.gameId } };
  const { currentData, error, refetch, isFetching } = outcomesQuery.useQuery(args, {
    refetchOnMountOrArgChange: true,
  });
  const fetchedFor = useRef(pushed);
  useEffect(() => {
    // A call that is on its way may have been answered before the push.
    if (isFetching || fetchedFor.current === pushed) return;
    fetchedFor.current = pushed;
    void refetch();
  }, [isFetching, pushed, refetch]);
  return { data: currentData, error, retry: () => void refetch() };
}

/** A match's results so far, led by the market in the address. */
export function ResultPanel({ match }: { match: ListedMatch }): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const isOver = useMatchState(match).phase === 'finished';
  const wanted = useSearchParams()[0].get('market');
  const [outcomes, log] = [useOutcomes(match), useMatchLog(match)];
  const sport = sportWithId(match.sportId);
  const Summary = sport && CENTRES[sport].Summary;
  const toMarkets = (
    <Link className={buttonClass({ variant: 'secondary' })} to={matchPath(match.gameId)}>
      {t('match.enter')}
    </Link>
  );

  return (
    <WhenLoaded loaded={outcomes}>
      {(markets) => {
        const chosen = markets.find(({ marketId }) => String(marketId) === wanted);
        return (
          <>
            {chosen && <ChosenMarket market={chosen} log={log.data ?? []} />}
            {wanted && !chosen && <Notice tone="warning">{t('results.noSuchMarket')}</Notice>}
            {!isOver && <Notice action={toMarkets}>{t('results.notOver')}</Notice>}
            <WhenLoaded loaded={log}>
              {(entries) =>
                Summary && hasPlay(entries) && <Summary log={entries} sides={sidesIn(match.name)} />
              }
            </WhenLoaded>
            <MarketOutcomes
              gameId={match.gameId}
              markets={markets.filter(({ result }) => isOver || result)}
            />
          </>
        );
      }}
    </WhenLoaded>
  );
}
