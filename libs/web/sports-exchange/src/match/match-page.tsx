import { usePageTitle } from '@pavilion/app-kit';
import { buttonClass, Card, EmptyState, ErrorState, PageHeading, Skeleton } from '@pavilion/ui-kit';
import { SearchX } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation, useNavigate, useParams } from 'react-router-dom';
import { useMatch } from '../api/match';
import styles from '../page.module.css';
import type { PricePick } from '../prices/selection';
import { WithOwnPrices } from '../prices/with-own-prices';
import { usePickForSlip } from '../slip/use-slip';
import { LiveMatch, MatchResults } from './live-match';

/** Takes over a price pressed on the landing page, once: a reload does not open the slip again. */
function useCarriedPick(): void {
  const { pathname, state } = useLocation();
  const navigate = useNavigate();
  const onPick = usePickForSlip(false);
  const pick = (state as { pick?: PricePick } | null)?.pick;
  useEffect(() => {
    if (!pick) return;
    onPick(pick);
    void navigate(pathname, { replace: true });
  }, [navigate, onPick, pathname, pick]);
}

function OneMatch({ View }: { View: typeof LiveMatch }): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const { data: match, error, retry } = useMatch(useParams().gameId ?? '');
  usePageTitle(match?.name);
  useCarriedPick();

  function content(): ReactNode {
    if (match) return <View key={match.gameId} match={match} />;
    if (match === undefined && !error)
      return [0, 1].map((key) => <Skeleton key={key} className={styles.block} />);
    const toList = (
      <Link className={buttonClass({ variant: 'secondary' })} to="/sports">
        {t('list.all')}
      </Link>
    );
    return (
      <>
        <PageHeading title={t('filter.title')} />
        <Card>
          {match === null ? (
            <EmptyState icon={<SearchX />} title={t('errors.MATCH_NOT_FOUND')} action={toList} />
          ) : (
            <ErrorState title={t('match.failed')} retryLabel={t('retry')} onRetry={retry} />
          )}
        </Card>
      </>
    );
  }

  return (
    <div className={styles.page}>
      <WithOwnPrices>{content()}</WithOwnPrices>
    </div>
  );
}

export const MatchPage = (): ReactNode => <OneMatch View={LiveMatch} />;

export const ResultPage = (): ReactNode => <OneMatch View={MatchResults} />;
