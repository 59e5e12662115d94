import { type ApiError, useAction } from '@pavilion/api-client';
import { useErrorText } from '@pavilion/app-kit';
import { deviceOf } from '@pavilion/contract';
import type { ProviderGame } from '@pavilion/contract/providers';
import { buttonClass, EmptyState, ErrorState, Skeleton, useSettled } from '@pavilion/ui-kit';
import { LockKeyhole } from 'lucide-react';
import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { launchGame } from './endpoints';
import styles from './game-stage.module.css';
import { usePresence } from './use-presence';

/** The game keeps its own origin, and can neither navigate this page nor open windows or downloads. */
const SANDBOX = 'allow-scripts allow-same-origin allow-forms';

export interface GameFrameProps {
  game: ProviderGame;
  onRetry: () => void;
}

function Refused({ error, onRetry }: { error: ApiError; onRetry: () => void }): ReactElement {
  const { t } = useTranslation('providers');
  const description = useErrorText()(error);
  const unlockAt = error.params?.unlockAt;
  if (typeof unlockAt !== 'string' || !/^\/\w/.test(unlockAt))
    return (
      <ErrorState
        title={t('notOpened')}
        description={description}
        retryLabel={t('retry')}
        onRetry={onRetry}
      />
    );
  const wayOut = (
    <Link to={unlockAt} className={buttonClass()}>
      {unlockAt === '/kyc' ? t('verify') : t('details')}
    </Link>
  );
  return (
    <div role="alert">
      <EmptyState icon={<LockKeyhole />} title={t('notOpened')} description={description} action={wayOut} />
    </div>
  );
}

/** Launches once for each time that it is mounted. */
export function GameFrame({ game: { gameId, name }, onRetry }: GameFrameProps): ReactElement {
  const { t, i18n } = useTranslation('providers');
  const { send, data, error } = useAction(launchGame);
  // Fixed at the launch, so that changing language does not restart a round.
  const [language] = useState(i18n.language);
  const [isLoaded, setLoaded] = useState(false);
  // The game's own buttons stake, and may come to stand where a tile or Try again was just pressed.
  const { isSettled } = useSettled();

  const launch = useEffectEvent(() =>
    send({ body: { gameId, device: deviceOf(navigator.userAgent), language } }),
  );
  useEffect(() => void launch(), [gameId]);
  usePresence();

  if (error) return <Refused error={error} onRetry={onRetry} />;
  return (
    <>
      {!isLoaded && (
        <div className={styles.fill} role="status" aria-label={t('opening', { name })}>
          <Skeleton className={styles.fill} />
        </div>
      )}
      {data && (
        <iframe
          className={styles.fill}
          src={data.url}
          title={name}
          inert={!isSettled}
          sandbox={SANDBOX}
          allow="autoplay; fullscreen"
          referrerPolicy="origin"
          onLoad={() => setLoaded(true)}
        />
      )}
    </>
  );
}
