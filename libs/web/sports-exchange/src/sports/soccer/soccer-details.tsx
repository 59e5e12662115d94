import { minuteText, type SoccerScore } from '@pavilion/contract/matches';
import { Card } from '@pavilion/ui-kit';
import type { CSSProperties, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './soccer.module.css';

function Comparison({ label, tally: [home, away] }: { label: string; tally: [number, number] }): ReactNode {
  const share = home + away === 0 ? 50 : (100 * home) / (home + away);
  return (
    <p
      className={styles.comparison}
      data-empty={home + away === 0}
      style={{ '--share': `${share}%` } as CSSProperties}
    >
      <b>{home}</b> <span>{label}</span> <b>{away}</b>
    </p>
  );
}

/** Who scored and who was sent off, and how the sides compare. Nothing for a feed that gives only the goals. */
export function SoccerDetails({ score: { incidents, stats, teams } }: { score: SoccerScore }): ReactNode {
  const { t } = useTranslation('sports-exchange');
  if (!stats) return null;
  return (
    <Card className={styles.details}>
      {incidents.length > 0 && (
        <ul className={styles.incidents} aria-label={t('board.incidents')}>
          {incidents.map((incident, index) => (
            <li key={index} data-side={incident.side}>
              <i className={styles.mark} data-kind={incident.kind} />
              <b>{minuteText(incident)}</b>
              <span>{incident.player}</span>
              <small className={incident.kind === 'goal' ? 'visually-hidden' : undefined}>
                {t(`board.incident.${incident.kind}`)}
              </small>
              <span className="visually-hidden">{teams[incident.side]}</span>
            </li>
          ))}
        </ul>
      )}
      <Comparison label={t('board.shots')} tally={stats.shotsOnTarget} />
      <Comparison label={t('board.corners')} tally={stats.corners} />
    </Card>
  );
}
