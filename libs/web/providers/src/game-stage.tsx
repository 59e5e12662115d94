import { useLobbyAddress, usePageTitle } from '@pavilion/app-kit';
import type { ProviderGame } from '@pavilion/contract/providers';
import { openAuthModal, selectIsSignedIn, useAppDispatch, useAppSelector } from '@pavilion/session';
import { Button, buttonClass, EmptyState, IconButton, Skeleton, useSettled } from '@pavilion/ui-kit';
import { clsx } from 'clsx';
import { ChevronLeft, LogIn, RotateCw } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { GameFrame } from './game-frame';
import styles from './game-stage.module.css';

function LogInFirst({ game }: { game: ProviderGame }): ReactElement {
  const { t } = useTranslation('providers');
  const dispatch = useAppDispatch();
  const logIn = <Button onClick={() => dispatch(openAuthModal('login'))}>{t('logIn')}</Button>;
  return (
    <EmptyState
      icon={<LogIn />}
      title={t('logInFirst', { name: game.name })}
      description={t('oneBalance')}
      action={logIn}
    />
  );
}

export function StageSkeleton(): ReactElement {
  const { t } = useTranslation('providers');
  return (
    <div className={styles.page} role="status" aria-label={t('loading')}>
      <div className={styles.header}>
        <Skeleton width={200} height={28} />
      </div>
      <div className={styles.stage}>
        <Skeleton className={styles.fill} />
      </div>
    </div>
  );
}

/** There is no full screen of ours, because the site's balance and reality checks must stay in sight. */
export function GameStage({ game }: { game: ProviderGame }): ReactElement {
  const { t } = useTranslation('providers');
  const isSignedIn = useAppSelector(selectIsSignedIn);
  const lobby = useLobbyAddress();
  const [launches, setLaunches] = useState(0);
  const relaunch = (): void => setLaunches((count) => count + 1);
  const { isSettled } = useSettled(String(launches));
  usePageTitle(game.name);

  return (
    <div className={styles.page} data-game>
      <div className={styles.header}>
        {game.kind === 'casino' && (
          <Link
            to={lobby}
            className={clsx(buttonClass({ variant: 'ghost' }), styles.back)}
            aria-label={t('allGames')}
          >
            <ChevronLeft aria-hidden />
          </Link>
        )}
        <div className={styles.names}>
          <h1>{game.name}</h1>
          <p>{t('runBy', { studio: game.studio })}</p>
        </div>
        {isSignedIn && (
          <IconButton
            label={t('reload')}
            icon={<RotateCw />}
            aria-disabled={!isSettled}
            onClick={isSettled ? relaunch : undefined}
          />
        )}
      </div>
      <div className={styles.stage}>
        {isSignedIn ? (
          <GameFrame key={`${game.gameId} ${launches}`} game={game} onRetry={relaunch} />
        ) : (
          <LogInFirst game={game} />
        )}
      </div>
    </div>
  );
}
