import { useIsDesktop } from '@pavilion/app-kit';
import { sidesIn, sportWithId } from '@pavilion/contract/matches';
import type { ListedMatch } from '@pavilion/realtime';
import { Card, EmptyState } from '@pavilion/ui-kit';
import { MessageSquareText } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LiveTv } from '../tv/live-tv';
import styles from './centre.module.css';
import { Form } from './form';
import { hasPlay } from './log-props';
import { MatchFacts } from './match-facts';
import { CENTRES } from './sport-centre';
import { useMatchLog } from './use-match-log';
import { WhenLoaded } from './when-loaded';

/** The card and its charts, and under them what was known before play. */
export function CardPanel({ match }: { match: ListedMatch }): ReactNode {
  const sport = sportWithId(match.sportId);
  const [centre, sides] = [sport && CENTRES[sport], sidesIn(match.name)];
  return (
    <>
      <WhenLoaded loaded={useMatchLog(match)}>
        {(log) => (
          <>
            {centre && hasPlay(log) && (
              <>
                {centre.Card && <centre.Card log={log} sides={sides} />}
                <div className={styles.columns}>
                  <centre.Charts log={log} sides={sides} />
                </div>
              </>
            )}
            <MatchFacts match={match} log={log} />
          </>
        )}
      </WhenLoaded>
      <Form gameId={match.gameId} />
    </>
  );
}

export function CommentaryPanel({ match }: { match: ListedMatch }): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const isDesktop = useIsDesktop();
  const sport = sportWithId(match.sportId);
  const centre = sport && CENTRES[sport];
  return (
    <>
      {!isDesktop && <LiveTv match={match} only="tracker" />}
      <WhenLoaded loaded={useMatchLog(match)}>
        {(log) =>
          centre && hasPlay(log) ? (
            <centre.Commentary log={log} sides={sidesIn(match.name)} />
          ) : (
            <Card>
              <EmptyState icon={<MessageSquareText />} title={t('centre.noPlay')} />
            </Card>
          )
        }
      </WhenLoaded>
    </>
  );
}
