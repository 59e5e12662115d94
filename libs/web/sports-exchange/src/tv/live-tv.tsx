import { useMediaQuery } from '@pavilion/app-kit';
import { type CricketScore, SPORTS } from '@pavilion/contract/matches';
import { type ListedMatch, useMatchState } from '@pavilion/realtime';
import { Button, Card, Segmented } from '@pavilion/ui-kit';
import { ChevronDown, Radar, Tv } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { BallTracker } from './ball-tracker';
import styles from './live-tv.module.css';
import { StreamPlayer } from './stream-player';
import { useLiveStream } from './use-live-stream';

interface LiveTvProps {
  match: ListedMatch;
  /** On a phone a video stays above the tabs, and without one the tracker goes with the commentary. */
  only?: 'video' | 'tracker';
}

function Panel({ match, only, score }: LiveTvProps & { score: CricketScore | null }): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const { stream, hasFailed, answeredAt, retry } = useLiveStream(match.gameId);
  const hasRoom = useMediaQuery('(min-width: 768px)');
  const [isOpen, setIsOpen] = useState(hasRoom);
  const [view, setView] = useState<'video' | 'tracker'>('video');
  if (!stream && !score && !hasFailed) return null;
  if (only && only !== (stream || hasFailed ? 'video' : 'tracker')) return null;
  const video = view === 'video' || !score ? stream : null;
  const title = stream || !score ? t('tv.title') : t('tv.tracker');

  return (
    <Card flush aria-label={title}>
      <h2>
        <button
          type="button"
          className={styles.toggle}
          aria-expanded={isOpen}
          onClick={() => setIsOpen(!isOpen)}
        >
          {stream || !score ? <Tv aria-hidden /> : <Radar aria-hidden />}
          <span>{title}</span>
          <ChevronDown aria-hidden />
        </button>
      </h2>
      {isOpen && (
        <>
          {video && <StreamPlayer key={answeredAt} stream={video} matchName={match.name} onRetry={retry} />}
          {!video && score && <BallTracker gameId={match.gameId} score={score} />}
          <div className={styles.foot}>
            {(video || score) && <p>{video ? t('tv.lag') : t('tv.illustrative')}</p>}
            {stream && score && (
              <Segmented
                label={t('tv.view')}
                value={view}
                onChange={setView}
                options={[
                  { value: 'video', label: t('tv.title') },
                  { value: 'tracker', label: t('tv.tracker') },
                ]}
              />
            )}
          </div>
          {hasFailed && (
            <div className={styles.foot} role="status">
              <p>{t('errors.LIVE_TV_UNAVAILABLE')}</p>
              <Button variant="secondary" onClick={retry}>
                {t('tv.retry')}
              </Button>
            </div>
          )}
        </>
      )}
    </Card>
  );
}

/** A cricket match in play: its video where there is one, and otherwise a drawing of each ball. */
export function LiveTv({ match, only }: LiveTvProps): ReactNode {
  const { phase, score } = useMatchState(match);
  if (match.sportId !== SPORTS.cricket.id || phase !== 'in_play') return null;
  return <Panel match={match} only={only} score={score?.sport === 'cricket' ? score : null} />;
}
