import { SPORT_NAMES } from '@pavilion/contract/matches';
import { eventsIn, MATCHES_CHANNEL, type MatchesState } from '@pavilion/contract/sportsbook';
import { useChannelState } from '@pavilion/realtime';
import {
  Button,
  buttonClass,
  Card,
  EmptyState,
  ErrorState,
  Notice,
  PageHeading,
  Segmented,
  SelectField,
  Skeleton,
} from '@pavilion/ui-kit';
import { CalendarClock } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useSearchParams } from 'react-router-dom';
import { WithSlip } from '../slip/with-slip';
import styles from './book.module.css';
import { MatchList, sportOf } from './match-list';

const VIEWS = ['all', 'live', ...SPORT_NAMES] as const;

function Book(): ReactNode {
  const { t } = useTranslation('sportsbook');
  const { state, isStale, retry } = useChannelState<MatchesState>(MATCHES_CHANNEL);
  const data = state && eventsIn(state);
  const [query, setQuery] = useSearchParams();
  const view = VIEWS.find((each) => each === query.get('sport')) ?? 'all';
  const inView =
    data?.filter((match) => view === 'all' || (view === 'live' ? match.inPlay : sportOf(match) === view)) ??
    [];
  const competitions = [...new Set(inView.flatMap((match) => match.competition ?? []))].sort();
  const competition = competitions.find((each) => each === query.get('competition')) ?? '';
  const matches = inView.filter((match) => !competition || match.competition === competition);
  const show = (filter: Record<string, string>): void => setQuery(filter, { replace: true });

  function content(): ReactNode {
    if (!data && isStale)
      return (
        <Card>
          <ErrorState title={t('book.failed')} retryLabel={t('retry')} onRetry={retry} />
        </Card>
      );
    if (!data) return [0, 1].map((key) => <Skeleton key={key} height={360} />);
    if (matches.length > 0) return <MatchList matches={matches} isStale={isStale} />;
    const nextStep =
      data.length > 0 ? (
        <Button variant="secondary" onClick={() => show({})}>
          {t('book.showAll')}
        </Button>
      ) : (
        <Link to="/spmsports/virtual" className={buttonClass({ variant: 'secondary' })}>
          {t('category.virtual')}
        </Link>
      );
    return (
      <Card>
        <EmptyState
          icon={<CalendarClock />}
          title={t('book.none')}
          description={t('book.noneHint')}
          action={nextStep}
        />
      </Card>
    );
  }

  return (
    <>
      <div className={styles.filters}>
        <Segmented
          block
          label={t('book.sport')}
          value={view}
          options={VIEWS.map((value) => ({
            value,
            label: value === 'live' ? t('live') : t(`sport.${value}`),
          }))}
          onChange={(sport) => show({ sport })}
        />
        <SelectField
          label={t('book.competition')}
          hideLabel
          value={competition}
          options={[
            { value: '', label: t('book.everyCompetition') },
            ...competitions.map((value) => ({ value, label: value })),
          ]}
          onChange={(event) => show({ sport: view, competition: event.target.value })}
        />
      </div>
      {data && isStale && <Notice tone="warning">{t('blocked.stale')}</Notice>}
      {content()}
    </>
  );
}

export function SportsbookPage(): ReactNode {
  const { t } = useTranslation('sportsbook');
  return (
    <WithSlip>
      <PageHeading className={styles.heading} title={t('book.title')} description={t('book.description')} />
      <Book />
    </WithSlip>
  );
}
