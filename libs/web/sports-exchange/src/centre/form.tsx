import { useFormat } from '@pavilion/app-kit';
import type { PastMatch } from '@pavilion/contract/betting';
import { resultPath, sidesIn } from '@pavilion/contract/matches';
import { Card, Crest } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { exchange } from '../api/client';
import { summaryOf } from '../sports/summaries';
import styles from './centre.module.css';
import { WhenLoaded } from './when-loaded';

const formQuery = exchange.get('/bet/matches/:gameId/form');

/** With a `side`, each is marked as that side's win, loss or draw. */
function PastMatches({ matches, side }: { matches: PastMatch[]; side?: string }): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const format = useFormat();
  if (matches.length === 0) return <p className={styles.note}>{t('centre.form.none')}</p>;
  return (
    <ul className={styles.past}>
      {matches.map(({ gameId, name, playedAt, winner, score }) => {
        const outcome = winner === null ? 'draw' : winner === side ? 'win' : 'loss';
        const rival = sidesIn(name).find((each) => each !== side) ?? name;
        const figures = (side ? [side, rival] : sidesIn(name)).map(
          (each) => score && summaryOf(score.sport).figure(t, score, each)?.[0],
        );
        const verdict = winner === null ? t('centre.form.draw') : t('score.won', { winner });
        return (
          <li key={gameId}>
            <Link to={resultPath(gameId)}>
              {side && (
                <i data-outcome={outcome} aria-hidden>
                  {t(`centre.form.mark.${outcome}`)}
                </i>
              )}
              <span>
                <b>{side ? t('centre.form.against', { rival }) : verdict}</b>
                <small>
                  {format.date(playedAt)}{' '}
                  {side ? <span className="visually-hidden">{verdict}</span> : `· ${name}`}
                </small>
              </span>
              {score && (
                <span className={styles.figures}>
                  {figures.map((figure, index) => (
                    <span key={index}>{figure ?? '–'}</span>
                  ))}
                </span>
              )}
            </Link>
          </li>
        );
      })}
    </ul>
  );
}

/** The sides' last results and their meetings, as far as this site has seen them. */
export function Form({ gameId }: { gameId: number }): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const { currentData, error, refetch } = formQuery.useQuery(
    { params: { gameId } },
    { refetchOnMountOrArgChange: true },
  );
  return (
    <WhenLoaded loaded={{ data: currentData, error, retry: () => void refetch() }}>
      {({ sides, meetings }) =>
        sides.length > 0 && (
          <>
            <Card
              aria-label={t('centre.form.title')}
              title={t('centre.form.title')}
              description={t('centre.form.source')}
            >
              <div className={styles.columns}>
                {sides.map(({ name, matches }, index) => (
                  <div key={index}>
                    <h3 className={styles.team}>
                      <Crest name={name} />
                      {name}
                    </h3>
                    <PastMatches matches={matches} side={name} />
                  </div>
                ))}
              </div>
            </Card>
            <Card aria-label={t('centre.form.meetings')} title={t('centre.form.meetings')}>
              <PastMatches matches={meetings} />
            </Card>
          </>
        )
      }
    </WhenLoaded>
  );
}
