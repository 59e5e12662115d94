import {
  VIRTUAL_FRAME_MS,
  type VirtualChannel,
  type VirtualHead,
  type VirtualResult,
} from '@pavilion/contract/sportsbook';
import type { TFunction } from 'i18next';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Arena } from './arena';
import { Football } from './football';
import { Race } from './race';
import styles from './stage.module.css';
import { countdownTo } from './use-server-second';

/** The picture runs this far behind the server, so that each frame has arrived by its moment. */
const FRAMES_BEHIND = 2;

function verdictOf(t: TFunction, { entrants }: VirtualHead, result: VirtualResult): string {
  if ('order' in result) return t('stage.winner', { name: entrants[result.order[0] ?? 0] });
  const [home, away] = result.score;
  return home === away ? t('role.draw') : t('stage.winner', { name: entrants[home > away ? 0 : 1] });
}

export function Stage({ channel, now }: { channel: VirtualChannel; now: number }): ReactNode {
  const [current, next] = [channel.current, channel.upcoming[0]];
  const { t } = useTranslation('sportsbook');
  const { eventKey, name, entrants, startsAt, frames, firstFrame, result } = current;
  const due = Math.floor((now - Date.parse(startsAt)) / VIRTUAL_FRAME_MS) - FRAMES_BEHIND - firstFrame;
  const frame = frames[Math.max(0, Math.min(due, frames.length - 1))];

  return (
    <section key={eventKey} className={styles.stage} aria-label={t('stage.label', { name })}>
      <div className={styles.tags}>
        <span data-live={!result}>{t(result ? 'stage.finished' : 'live')}</span>
        <span>{t('source.simulated')}</span>
      </div>
      {frame?.game === 'arena' && <Arena frame={frame} teams={entrants} />}
      {frame?.game === 'football' && <Football frame={frame} teams={entrants} />}
      {frame?.game === 'race' && <Race frame={frame} karts={entrants} name={name} />}
      {result && next && (
        <div className={styles.verdict}>
          <strong>{verdictOf(t, current, result)}</strong>
          <span>{t('stage.next', { name: next.name })}</span>
          <b role="timer">{countdownTo(next.startsAt, now)}</b>
        </div>
      )}
    </section>
  );
}
