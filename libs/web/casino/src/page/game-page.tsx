import { isApiError } from '@pavilion/api-client';
import { useOwnMax, usePageTitle } from '@pavilion/app-kit';
import { type GameId, gameIdOf } from '@pavilion/contract/games';
import { useRealtimeEvent } from '@pavilion/realtime';
import { selectIsSignedIn, useAppDispatch, useAppSelector } from '@pavilion/session';
import { buttonClass, EmptyState, PageHeading, Skeleton } from '@pavilion/ui-kit';
import { Dices } from 'lucide-react';
import { type KeyboardEvent, type ReactElement, Suspense, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useParams } from 'react-router-dom';
import { casino } from '../api/client';
import { gameQuery } from '../api/lobby';
import { latestRoundQuery } from '../api/rounds';
import { GameContext } from '../frame/game-context';
import { ChoiceContext, type ChoiceState } from '../frame/use-choice';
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
  const choice = useState<ChoiceState>({});
  // A board that is in view stays, with its result. The server refuses further stakes.
  const [isShown, setShown] = useState(isPlayable);
  if (isPlayable && !isShown) setShown(true);
  return (
    <ChoiceContext value={choice}>
      {isShown ? <module.Game /> : <NoGame reason={t('errors.GAME_DISABLED')} />}
      <GameFacts id={id} />
    </ChoiceContext>
  );
}

function OpenGame({ id, gameId }: { id: GameId; gameId: string }): ReactElement {
  const { t } = useTranslation('casino');
  const skip = !useAppSelector(selectIsSignedIn);
  const params = { gameId };
  const { data, error, refetch } = gameQuery.useQuery({ params }, { refetchOnMountOrArgChange: true });
  const maxStake = useOwnMax()(data?.maxStake ?? 0);
  const game = useMemo(() => data && { ...data, maxStake }, [data, maxStake]);
  const latest = latestRoundQuery.useQuery({ query: { gameId, limit: 1 } }, { skip });
  const dispatch = useAppDispatch();
  const isPlaying = useAppSelector((state) => state.auth.heldBack !== undefined);
  useRealtimeEvent('casino_changed', () => {
    if (!isPlaying) dispatch(casino.invalidate('CasinoLatestRound', 'CasinoRounds', 'CasinoSeeds'));
  });
  // A visitor who logs in here keeps the board, and so the stake that they typed.
  const [waitsForRound, setWaitsForRound] = useState(!skip);
  if (waitsForRound && (skip || latest.isSuccess)) setWaitsForRound(false);
  void loadGame(id);

  if (!game && isApiError(error) && error.code === 'GAME_NOT_FOUND')
    return <NoGame reason={t('errors.GAME_NOT_FOUND')} />;
  if (!game && error) return <LoadFailed onRetry={refetch} />;
  // An empty board would hide a round that is staked.
  if (waitsForRound && latest.isError) return <LoadFailed onRetry={latest.refetch} />;
  if (!game || waitsForRound) return <Skeleton className={styles.skeleton} />;
  // A round that was open when the game was disabled can still be finished, and past rounds still verified.
  return (
    <GameContext value={game}>
      <Board id={id} isPlayable={game.isEnabled || latest.data?.status === 'open'} />
    </GameContext>
  );
}

/** A key that is held down must not play round after round. */
const ignoreHeldEnter = (event: KeyboardEvent): void =>
  void (event.repeat && event.key === 'Enter' && event.preventDefault());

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
    <div className={styles.page} key={gameId} onKeyDown={ignoreHeldEnter}>
      <GameHeader gameId={gameId} />
      <Suspense fallback={<Skeleton className={styles.skeleton} />}>
        <OpenGame id={id} gameId={gameId} />
      </Suspense>
    </div>
  );
}

export const GamePage = (): ReactElement => <GameView gameId={useParams().gameId ?? ''} />;
export const JetPage = (): ReactElement => <GameView gameId="jet" />;
