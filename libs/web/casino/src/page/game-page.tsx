import { isApiError } from '@pavilion/api-client';
import { usePageTitle } from '@pavilion/app-kit';
import { type GameId, gameIdOf } from '@pavilion/contract/games';
import { selectIsSignedIn, useAppSelector } from '@pavilion/session';
import { buttonClass, EmptyState, PageHeading, Skeleton } from '@pavilion/ui-kit';
import { Dices } from 'lucide-react';
import { type ReactElement, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useParams } from 'react-router-dom';
import { gameQuery } from '../api/lobby';
import { openRoundQuery } from '../api/rounds';
import { GameContext } from '../frame/game-context';
import { loadGame, useGameModule } from '../games/use-game-module';
import { useGameName } from '../games/use-game-name';
import { GameFacts } from './game-facts';
import { GameHeader } from './game-header';
import styles from './game-page.module.css';
import { LoadFailed } from './load-failed';

function NoGame({ reason }: { reason: string }): ReactElement {
  const { t } = useTranslation('casino');
  const back = (
    <Link to="/casino" className={buttonClass()}>
      {t('casino-light:tiles.all')}
    </Link>
  );
  return <EmptyState icon={<Dices />} title={reason} action={back} />;
}

function Board({ id, isPlayable }: { id: GameId; isPlayable: boolean }): ReactElement {
  const { t } = useTranslation('casino');
  const module = useGameModule(id);
  return (
    <>
      {isPlayable ? <module.Game /> : <NoGame reason={t('errors.GAME_DISABLED')} />}
      <GameFacts id={id} />
    </>
  );
}

function OpenGame({ id, gameId }: { id: GameId; gameId: string }): ReactElement {
  const { t } = useTranslation('casino');
  const skip = !useAppSelector(selectIsSignedIn);
  const params = { gameId };
  const { data: game, error, refetch } = gameQuery.useQuery({ params }, { refetchOnMountOrArgChange: true });
  const open = openRoundQuery.useQuery({ query: { gameId, state: 'open' } }, { skip });
  // A visitor who logs in here keeps the board, and so the stake that they typed.
  const [waitsForRound] = useState(!skip);
  void loadGame(id);

  if (!game && isApiError(error) && error.code === 'GAME_NOT_FOUND')
    return <NoGame reason={t('errors.GAME_NOT_FOUND')} />;
  if (!game && error) return <LoadFailed onRetry={refetch} />;
  if (!game || (waitsForRound && open.isLoading)) return <Skeleton className={styles.skeleton} />;
  // A round that was open when the game was disabled can still be finished, and past rounds still verified.
  return (
    <GameContext value={game}>
      <Board id={id} isPlayable={game.isEnabled || Boolean(open.data)} />
    </GameContext>
  );
}

export function GameView({ gameId }: { gameId: string }): ReactElement {
  const { t } = useTranslation('casino');
  const id = gameIdOf(gameId);
  const nameOf = useGameName();
  usePageTitle(id && nameOf({ gameId }));
  if (!id) {
    return (
      <>
        <PageHeading title={t('lobby.pages.casino.title')} />
        <NoGame reason={t('errors.GAME_NOT_FOUND')} />
      </>
    );
  }
  return (
    <div className={styles.page} key={gameId}>
      <GameHeader gameId={gameId} />
      <Suspense fallback={<Skeleton className={styles.skeleton} />}>
        <OpenGame id={id} gameId={gameId} />
      </Suspense>
    </div>
  );
}

export const GamePage = (): ReactElement => <GameView gameId={useParams().gameId ?? ''} />;
export const JetPage = (): ReactElement => <GameView gameId="jet" />;
