import { usePageTitle } from '@pavilion/app-kit';
import { type VirtualChannel, virtualChannel, type VirtualGame } from '@pavilion/contract/sportsbook';
import { useChannelState } from '@pavilion/realtime';
import {
  buttonClass,
  Card,
  EmptyState,
  ErrorState,
  Notice,
  PageHeading,
  Segmented,
  Skeleton,
} from '@pavilion/ui-kit';
import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useParams, useSearchParams } from 'react-router-dom';
import { WithSlip } from '../slip/with-slip';
import { Results } from './results';
import { Schedule } from './schedule';
import { Stage } from './stage';
import { useServerSecond } from './use-server-second';
import styles from './virtual.module.css';

const CATEGORIES = new Map<string, readonly [VirtualGame, ...VirtualGame[]]>([
  ['esports', ['arena']],
  ['virtual', ['football', 'race']],
]);

function OnAir({ channel, isStale }: { channel: VirtualChannel; isStale: boolean }): ReactNode {
  const { t } = useTranslation('sportsbook');
  const now = useServerSecond(channel.now);
  return (
    <>
      <Stage channel={channel} now={now} />
      {isStale && <Notice tone="warning">{t('blocked.stale')}</Notice>}
      <Schedule upcoming={channel.upcoming} now={now} isStale={isStale} />
      <Results results={channel.results} />
    </>
  );
}

function Channel({ game }: { game: VirtualGame }): ReactNode {
  const { t } = useTranslation('sportsbook');
  const { state, isStale, retry } = useChannelState<VirtualChannel>(virtualChannel(game));
  if (state) return <OnAir channel={state} isStale={isStale} />;
  if (isStale)
    return (
      <Card>
        <ErrorState title={t('stage.failed')} retryLabel={t('retry')} onRetry={retry} />
      </Card>
    );
  return (
    <>
      <Skeleton className={styles.stageSkeleton} />
      <Skeleton height={360} />
    </>
  );
}

function NoSuchCategory(): ReactNode {
  const { t } = useTranslation('sportsbook');
  const links = [...CATEGORIES.keys()].map((category) => (
    <Link key={category} to={`/spmsports/${category}`} className={buttonClass({ variant: 'secondary' })}>
      {t(`category.${category}`)}
    </Link>
  ));
  return (
    <>
      <PageHeading title={t('notFound.title')} />
      <Card>
        <EmptyState
          icon={<SearchX />}
          title={t('notFound.text')}
          action={<div className={styles.links}>{links}</div>}
        />
      </Card>
    </>
  );
}

export function VirtualPage(): ReactNode {
  const { t } = useTranslation('sportsbook');
  const { category = '' } = useParams();
  const [query, setQuery] = useSearchParams();
  const games = CATEGORIES.get(category);
  const title = games ? t(`category.${category}`) : t('notFound.title');
  usePageTitle(title);
  if (!games) return <NoSuchCategory />;

  const game = games.find((each) => each === query.get('game')) ?? games[0];
  const options = games.map((value) => ({ value, label: t(`game.${value}.name`) }));
  return (
    <WithSlip>
      <PageHeading
        className={styles.heading}
        title={title}
        actions={
          games.length > 1 && (
            <Segmented
              label={t('stage.game')}
              value={game}
              options={options}
              onChange={(value) => setQuery({ game: value }, { replace: true })}
            />
          )
        }
      />
      <Channel key={game} game={game} />
      <p className={styles.rules}>
        {t(`game.${game}.rules`)} {t('stage.simulated')}
      </p>
    </WithSlip>
  );
}
