import { sportWithId } from '@pavilion/contract/matches';
import type { BookMatch } from '@pavilion/contract/sportsbook';
import { Button, Card } from '@pavilion/ui-kit';
import { Trophy } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type en from '../locales/en.json';
import styles from './book.module.css';
import { MatchRow } from './match-row';

const SHOWN_AT_ONCE = 30;

export const sportOf = ({ sportId }: BookMatch): keyof typeof en.sport => sportWithId(sportId) ?? 'other';

const groupOf = ({ sportId, competition }: BookMatch): string => `${sportId} ${competition}`;

export function MatchList({ matches, isStale }: { matches: BookMatch[]; isStale: boolean }): ReactNode {
  const { t } = useTranslation('sportsbook');
  const [shown, setShown] = useState(SHOWN_AT_ONCE);
  const listed = matches.slice(0, shown);
  // Sorted by name, so that a match which starts or ends does not reorder the cards under a finger.
  const keys = [...new Set(listed.map(groupOf))].sort((a, b) => a.localeCompare(b));
  return (
    <>
      {keys.map((key) => {
        const group = listed.filter((match) => groupOf(match) === key) as [BookMatch, ...BookMatch[]];
        const [first] = group;
        const sport = t(`sport.${sportOf(first)}`);
        return (
          <Card
            key={key}
            flush
            icon={<Trophy />}
            title={first.competition ?? sport}
            description={first.competition && sport}
          >
            <ul className={styles.matches}>
              {group.map((match) => (
                <MatchRow key={match.eventKey} match={match} isStale={isStale} />
              ))}
            </ul>
          </Card>
        );
      })}
      {matches.length > shown && (
        <Button variant="secondary" onClick={() => setShown(shown + SHOWN_AT_ONCE)}>
          {t('book.showMore')}
        </Button>
      )}
    </>
  );
}
