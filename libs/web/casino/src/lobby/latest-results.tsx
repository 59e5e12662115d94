import { useFormat } from '@pavilion/app-kit';
import type { LatestResult } from '@pavilion/contract/casino';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { latestQuery } from '../api/lobby';
import { useMultiple } from '../frame/multiple';
import { useGameName } from '../games/use-game-name';
import { GameArt } from './game-art';
import styles from './lobby.module.css';

const POLL_MS = 10_000;

/** Wins and losses alike, as they came. With none it is left out, unless it `keepsPlace`. */
export function LatestResults({ keepsPlace }: { keepsPlace?: boolean }): ReactNode {
  const { t } = useTranslation('casino-light');
  const format = useFormat();
  const nameOf = useGameName();
  const { returned } = useMultiple();
  const { data = [] } = latestQuery.useQuery(undefined, {
    pollingInterval: POLL_MS,
    refetchOnMountOrArgChange: true,
  });
  if (data.length === 0 && !keepsPlace) return null;

  const card = (result: LatestResult): ReactNode => (
    <li key={result.id}>
      <Link to={result.game.path} className={styles.result}>
        <span className={styles.thumb} aria-hidden>
          <GameArt game={result.game} />
        </span>
        <strong>{nameOf(result.game)}</strong>
        <span>{t('tiles.staked', { player: result.player, stake: result.stake })}</span>
        <span className={clsx(result.payout > result.stake && styles.won)}>
          {returned(result)} · {format.money(result.payout)}
        </span>
      </Link>
    </li>
  );
  return (
    <section className={styles.section} aria-label={t('tiles.latest')}>
      <div className={styles.sectionHead}>
        <h2>{t('tiles.latest')}</h2>
      </div>
      {data.length > 0 ? (
        <ul className={styles.results}>{data.map(card)}</ul>
      ) : (
        <p className={styles.noResults}>{t('tiles.noResults')}</p>
      )}
    </section>
  );
}
