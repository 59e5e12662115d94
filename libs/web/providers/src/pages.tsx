import { isApiError } from '@pavilion/api-client';
import { Slot, useHasRoute, useSlotFillers } from '@pavilion/app-kit';
import type { HostedGames, ProviderGame } from '@pavilion/contract/providers';
import { buttonClass, EmptyState, ErrorState, PageHeading } from '@pavilion/ui-kit';
import { Dices, Ticket } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useParams } from 'react-router-dom';
import { hostedGamesQuery, providerGameQuery } from './endpoints';
import { GameStage, StageSkeleton } from './game-stage';

type Place = 'sportsbook' | 'games' | 'game';

function Nothing({ place }: { place: Place }): ReactElement {
  const { t } = useTranslation('providers');
  const hasCasino = useHasRoute('/casino');
  const hasSports = useHasRoute('/sports');
  const [to, label] =
    hasCasino && place !== 'sportsbook'
      ? ['/casino', t('allGames')]
      : hasSports
        ? ['/sports', t('toSports')]
        : ['/', t('toHome')];
  const next = (
    <Link to={to} className={buttonClass()}>
      {label}
    </Link>
  );
  return (
    <>
      <PageHeading title={t(`places.${place}.title`)} />
      <EmptyState
        icon={place === 'sportsbook' ? <Ticket /> : <Dices />}
        title={t(`places.${place}.none`)}
        action={next}
      />
    </>
  );
}

function LoadFailed({ place, onRetry }: { place: Place; onRetry: () => unknown }): ReactElement {
  const { t } = useTranslation('providers');
  return (
    <>
      <PageHeading title={t(`places.${place}.title`)} />
      <ErrorState title={t('loadFailed')} retryLabel={t('retry')} onRetry={() => void onRetry()} />
    </>
  );
}

interface HostedProps {
  place: 'sportsbook' | 'games';
  pick: (hosted: HostedGames) => ProviderGame | null | undefined;
}

/** A provider's page if one is configured, else our own, else a way on. */
function Hosted({ place, pick }: HostedProps): ReactElement {
  const slot = place === 'games' ? 'ownGames' : 'ownSportsbook';
  const hasOwn = useSlotFillers(slot).length > 0;
  const { data, error, refetch } = hostedGamesQuery.useQuery();
  if (!data) return error ? <LoadFailed place={place} onRetry={refetch} /> : <StageSkeleton />;
  const game = pick(data);
  if (game) return <GameStage game={game} />;
  return hasOwn ? <Slot name={slot} fallback={<StageSkeleton />} /> : <Nothing place={place} />;
}

const bookNamed = ({ sportsbooks }: HostedGames, name: string): ProviderGame | undefined =>
  sportsbooks.find(({ slug }) => slug === name.toLowerCase())?.game;

export const BetbyPage = (): ReactElement => (
  <Hosted place="sportsbook" pick={(hosted) => bookNamed(hosted, 'betby') ?? hosted.sportsbooks[0]?.game} />
);

export function ProviderSportsPage(): ReactElement {
  const { provider = '' } = useParams();
  return <Hosted place="sportsbook" pick={(hosted) => bookNamed(hosted, provider)} />;
}

export const GamesLobbyPage = (): ReactElement => (
  <Hosted place="games" pick={({ gamesLobby }) => gamesLobby} />
);

export function ProviderGameView({ gameId }: { gameId: string }): ReactElement {
  const { currentData, error, refetch } = providerGameQuery.useQuery({ params: { gameId } });
  const game = currentData?.game;
  if (game) return <GameStage game={game} />;
  const isMalformed = isApiError(error) && [400, 404].includes(error.status);
  if (game === null || isMalformed) return <Nothing place="game" />;
  return error ? <LoadFailed place="game" onRetry={refetch} /> : <StageSkeleton />;
}

export const ProviderGamePage = (): ReactElement => <ProviderGameView gameId={useParams().gameId ?? ''} />;
