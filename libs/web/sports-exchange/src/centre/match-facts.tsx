import { useFormat } from '@pavilion/app-kit';
import type { LogEntry } from '@pavilion/contract/matches';
import type { ListedMatch } from '@pavilion/realtime';
import { Card, Crest, FactList } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './centre.module.css';
import { entriesOf } from './log-props';

/** When and where, the toss and the line-ups: whichever of them the feed has given so far. */
export function MatchFacts({ match, log }: { match: ListedMatch; log: readonly LogEntry[] }): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const format = useFormat();
  const [[venue], [toss], lineUps] = [
    entriesOf(log, 'venue'),
    entriesOf(log, 'toss'),
    entriesOf(log, 'line_up'),
  ];
  return (
    <Card aria-label={t('centre.facts.title')} title={t('centre.facts.title')}>
      <FactList
        className={styles.facts}
        facts={[
          [t('filter.competition'), match.competition],
          [t('centre.facts.start'), match.startsAt && format.dateTime(match.startsAt)],
          [t('centre.facts.venue'), venue?.name],
          [t('centre.facts.toss'), toss && t(`centre.facts.chose.${toss.decision}`, { team: toss.winner })],
        ]}
      />
      {lineUps.length > 0 && (
        <div className={styles.lineUps}>
          {lineUps.map(({ team, players }) => (
            <div key={team}>
              <h3 className={styles.team}>
                <Crest name={team} />
                {team}
              </h3>
              <ul>
                {players.map((name, index) => (
                  <li key={index}>{name}</li>
                ))}
              </ul>
            </div>
          ))}
        </div>
      )}
    </Card>
  );
}
