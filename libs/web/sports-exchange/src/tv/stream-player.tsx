import type { LiveStream } from '@pavilion/contract/matches';
import { ErrorState } from '@pavilion/ui-kit';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './live-tv.module.css';
import { playHls } from './play-hls';

interface StreamPlayerProps {
  stream: LiveStream;
  matchName: string;
  onRetry(): void;
}

/** It can run its player, but cannot open windows, send forms or move our page. On our own origin it is not even us. */
const sandboxFor = (url: string): string =>
  new URL(url, location.href).origin === location.origin
    ? 'allow-scripts'
    : 'allow-scripts allow-same-origin';

export function StreamPlayer({ stream: { type, url }, matchName, onRetry }: StreamPlayerProps): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const video = useRef<HTMLVideoElement>(null);
  const [hasFailed, setHasFailed] = useState(false);
  const label = t('tv.video', { match: matchName });

  useEffect(() => {
    if (video.current && !hasFailed) return playHls(video.current, url, () => setHasFailed(true));
    return undefined;
  }, [url, hasFailed]);

  if (hasFailed) return <ErrorState title={t('tv.failed')} retryLabel={t('tv.retry')} onRetry={onRetry} />;
  return type === 'hls' ? (
    <video ref={video} className={styles.screen} aria-label={label} controls autoPlay muted playsInline />
  ) : (
    <iframe
      className={styles.screen}
      title={label}
      src={url}
      sandbox={sandboxFor(url)}
      allow="autoplay; fullscreen; encrypted-media"
      referrerPolicy="strict-origin"
    />
  );
}
