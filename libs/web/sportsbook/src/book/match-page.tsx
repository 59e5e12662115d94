import { useHasRoute, usePageTitle } from '@pavilion/app-kit';
import { resultPath } from '@pavilion/contract/matches';
import { eventsIn, MATCHES_CHANNEL, type MatchesState } from '@pavilion/contract/sportsbook';
import { useChannelState } from '@pavilion/realtime';
import { buttonClass, Card, EmptyState, ErrorState, Notice, Skeleton } from '@pavilion/ui-kit';
import { CalendarClock, ChevronLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useParams } from 'react-router-dom';
import { EventMarkets } from '../builder/event-markets';
import { WithSlip } from '../slip/with-slip';
import styles from './book.module.css';
import { MatchMeta, MatchSides } from './match-head';

function NoOdds({ gameId }: { gameId: number }): ReactNode {
  const { t } = useTranslation('sportsbook');
  const hasResult = useHasRoute('/results/:gameId') && Number.isInteger(gameId);
  return (
    <Card>
      <h1 className="visually-hidden">{t('book.title')}</h1>
      <EmptyState
        icon={<CalendarClock />}
        title={t('book.gone')}
        description={t('book.goneHint')}
        action={
          hasResult && (
            <Link to={resultPath(gameId)} className={buttonClass({ variant: 'secondary' })}>
              {t('bet.seeResult')}
            </Link>
          )
        }
      />
    </Card>
  );
}

function Match(): ReactNode {
  const { t } = useTranslation('sportsbook');
  const { gameId } = useParams();
  const { state, isStale, retry } = useChannelState<MatchesState>(MATCHES_CHANNEL);
  const match = state && eventsIn(state).find(({ eventKey }) => eventKey === `match-${gameId}`);
  usePageTitle(match?.name);
  if (!state && isStale)
    return (
      <Card>
        <ErrorState title={t('book.failed')} retryLabel={t('retry')} onRetry={retry} />
      </Card>
    );
  if (!state) return <Skeleton height={480} />;
  if (!match) return <NoOdds gameId={Number(gameId)} />;
  return (
    <>
      <Card className={styles.head}>
        <h1 className="visually-hidden">{match.name}</h1>
        {match.competition && <small className={styles.competition}>{match.competition}</small>}
        <MatchMeta match={match} />
        <MatchSides match={match} />
        {match.credit && <small className={styles.credit}>{match.credit}</small>}
      </Card>
      {isStale && <Notice tone="warning">{t('blocked.stale')}</Notice>}
      <EventMarkets event={match} isStale={isStale} />
    </>
  );
}

/** Every fixed-odds market of one match, and its builder. */
export function MatchPage(): ReactNode {
  const { t } = useTranslation('sportsbook');
  return (
    <WithSlip>
      <Link to="/sportsbook2" className={styles.back}>
        <ChevronLeft size={16} aria-hidden />
        {t('book.back')}
      </Link>
      <Match />
    </WithSlip>
  );
}
