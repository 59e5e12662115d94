import { isApiError } from '@pavilion/api-client';
import { usePageTitle } from '@pavilion/app-kit';
import { selectIsSignedIn, useAppSelector } from '@pavilion/session';
import { buttonClass, EmptyState, PageHeading, Skeleton } from '@pavilion/ui-kit';
import { Dices } from 'lucide-react';
import { type ReactElement, Suspense, use, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useParams } from 'react-router-dom';
import { lobbyApi } from '../api/lobby';
import { roundsApi } from '../api/rounds';
import { GameContext } from '../frame/game-context';
import type { GameEntry, GameModule } from '../game-entry';
import { entryOf } from '../registry';
import { GameFacts } from './game-facts';
import { GameHeader } from './game-header';
import styles from './game-page.module.css';
import { LoadFailed } from './load-failed';

const modules = new Map<string, Promise<GameModule>>();

function moduleOf(entry: GameEntry): Promise<GameModule> {
  const loading = modules.get(entry.id) ?? entry.load();
  modules.set(entry.id, loading);
  return loading;
}

function NoGame({ reason }: { reason: string }): ReactElement {
  const { t } = useTranslation('casino');
  const back = (
    <Link to="/casino" className={buttonClass()}>
      {t('casino-light:tiles.all')}
    </Link>
  );
  return <EmptyState icon={<Dices />} title={reason} action={back} />;
}

function OpenGame({ entry }: { entry: GameEntry }): ReactElement {
  const { t } = useTranslation('casino');
  const skip = !useAppSelector(selectIsSignedIn);
  const {
    data: game,
    error,
    refetch,
  } = lobbyApi.useCasinoGameQuery(entry.id, { refetchOnMountOrArgChange: true });
  const open = roundsApi.useCasinoOpenRoundQuery(entry.id, { skip });
  // A visitor who logs in here keeps the board, and so the stake that they typed.
  const [waitsForRound] = useState(!skip);
  const loading = moduleOf(entry);

  if (!game && isApiError(error) && error.code === 'GAME_NOT_FOUND')
    return <NoGame reason={t('errors.GAME_NOT_FOUND')} />;
  if (!game && error) return <LoadFailed onRetry={refetch} />;
  if (!game || (waitsForRound && open.isLoading)) return <Skeleton className={styles.skeleton} />;
  const module = use(loading);
  // A round that was open when the game was disabled can still be finished, and past rounds still verified.
  return (
    <GameContext value={game}>
      {game.isEnabled || open.data ? <module.Game /> : <NoGame reason={t('errors.GAME_DISABLED')} />}
      <GameFacts module={module} />
    </GameContext>
  );
}

export function GameView({ gameId }: { gameId: string }): ReactElement {
  const { t } = useTranslation('casino');
  const entry = entryOf(gameId);
  usePageTitle(entry && t(entry.nameKey));
  if (!entry) {
    return (
      <>
        <PageHeading title={t('lobby.pages.casino.title')} />
        <NoGame reason={t('errors.GAME_NOT_FOUND')} />
      </>
    );
  }
  return (
    <div className={styles.page} key={gameId}>
      <GameHeader entry={entry} />
      <Suspense fallback={<Skeleton className={styles.skeleton} />}>
        <OpenGame entry={entry} />
      </Suspense>
    </div>
  );
}

export const GamePage = (): ReactElement => <GameView gameId={useParams().gameId ?? ''} />;
export const JetPage = (): ReactElement => <GameView gameId="jet" />;
