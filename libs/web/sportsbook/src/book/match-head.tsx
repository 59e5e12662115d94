import { useFormat } from '@pavilion/app-kit';
import type { BookMatch } from '@pavilion/contract/sportsbook';
import { Badge, Crest } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { marketName } from '../names';
import styles from './book.module.css';
import { sidesOf, stateOfPlay } from './match-state';

/** When it is played, and how it stands. */
export function MatchMeta({ match }: { match: BookMatch }): ReactNode {
  const { t } = useTranslation('sportsbook');
  const format = useFormat();
  const { inPlay, source } = match;
  const [main] = match.markets;
  return (
    <div className={styles.meta}>
      {inPlay && <Badge tone="live">{t('live')}</Badge>}
      <span>{inPlay ? stateOfPlay(t, match) : format.dateTime(match.startsAt)}</span>
      {(source === 'simulated' || source === 'replay') && <span>{t(`source.${source}`)}</span>}
      {main?.type && main.type !== 'match_winner' && <span>{marketName(t, main)}</span>}
      {main?.status === 'suspended' && <span className={styles.suspended}>{t('trouble.suspended')}</span>}
    </div>
  );
}

export function MatchSides({ match }: { match: BookMatch }): ReactNode {
  return (
    <div className={styles.sides}>
      {sidesOf(match).map((side) => (
        <div key={side.name}>
          <Crest name={side.name} />
          <strong>{side.name}</strong>
          {side.figures.map((figure, index) => (
            <data key={index} value={figure}>
              {figure}
            </data>
          ))}
        </div>
      ))}
    </div>
  );
}
