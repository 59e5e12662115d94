import { useFormat } from '@pavilion/app-kit';
import type { BookMatch } from '@pavilion/contract/sportsbook';
import { Badge } from '@pavilion/ui-kit';
import { ChevronDown } from 'lucide-react';
import { memo, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { marketName } from '../names';
import { Markets, OddsRow } from '../prices/markets';
import styles from './book.module.css';
import { sidesOf, stateOfPlay } from './match-state';

type MatchRowProps = { match: BookMatch; isStale: boolean };

export const MatchRow = memo(function MatchRow({ match, isStale }: MatchRowProps): ReactNode {
  const { t } = useTranslation('sportsbook');
  const format = useFormat();
  const [isOpen, setOpen] = useState(false);
  const { name, inPlay, source } = match;
  const [main, ...others] = match.markets;
  const more = others.length;

  return (
    <li className={styles.match} aria-label={name}>
      <div className={styles.meta}>
        {inPlay && <Badge tone="live">{t('live')}</Badge>}
        <span>{inPlay ? stateOfPlay(t, match) : format.dateTime(match.startsAt)}</span>
        {(source === 'simulated' || source === 'replay') && <span>{t(`source.${source}`)}</span>}
        {main?.type && main.type !== 'match_winner' && <span>{marketName(t, main)}</span>}
        {main?.status === 'suspended' && <span className={styles.suspended}>{t('trouble.suspended')}</span>}
      </div>
      {more > 0 && (
        <button
          type="button"
          className={styles.more}
          aria-expanded={isOpen}
          aria-label={`+${more}: ${t('book.more', { name })}`}
          onClick={() => setOpen(!isOpen)}
        >
          +{more}
          <ChevronDown size={16} aria-hidden />
        </button>
      )}
      <div className={styles.sides}>
        {sidesOf(match).map((side) => (
          <div key={side.name}>
            <strong>{side.name}</strong>
            {side.figures.map((figure, index) => (
              <span key={index}>{figure}</span>
            ))}
          </div>
        ))}
      </div>
      <div className={styles.main}>{main && <OddsRow event={name} market={main} isStale={isStale} />}</div>
      {isOpen && more > 0 && (
        <div className={styles.others}>
          <Markets event={name} markets={others} isStale={isStale} />
        </div>
      )}
      {match.credit && <small className={styles.credit}>{match.credit}</small>}
    </li>
  );
});
