import type { ApiError } from '@pavilion/api-client';
import { useErrorText } from '@pavilion/app-kit';
import type { SharedGameId, SharedRound, SharedState } from '@pavilion/contract/casino';
import { ErrorState, Skeleton } from '@pavilion/ui-kit';
import type { ComponentType, ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useGame } from '../../frame';
import styles from './shared.module.css';
import { type ServerClock, useSharedGame } from './use-shared-game';

export interface SharedProps<Result> {
  gameId: SharedGameId;
  state: SharedState<Result>;
  round: SharedRound<Result>;
  clock: ServerClock;
  /** Why no bet is taken, while the game is disabled. */
  closure: ApiError | null;
}

/** Joins the page's shared game, and shows `Table` once there is a round. */
export function SharedGate<Result>({ Table }: { Table: ComponentType<SharedProps<Result>> }): ReactElement {
  const { t } = useTranslation('casino');
  const errorText = useErrorText();
  const gameId = useGame().gameId as SharedGameId;
  const { state, clock, error, closure, retry } = useSharedGame<Result>(gameId);
  if (state?.round)
    return <Table gameId={gameId} state={state} round={state.round} clock={clock} closure={closure} />;
  if (error)
    return (
      <ErrorState
        title={t('tables.shared.failed')}
        description={errorText(error)}
        retryLabel={t('tables.retry')}
        onRetry={retry}
      />
    );
  return (
    <div role="status" aria-label={t('loading')}>
      <Skeleton className={styles.loading} />
    </div>
  );
}
