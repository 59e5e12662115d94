import { Cherry, Crown, Dices, Flame, Spade, Sparkles } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { gamesList, mineQuery } from '../api/lobby';
import { useGameName } from '../games/use-game-name';
import { GameArt } from './game-art';
import styles from './games-rail.module.css';
import { SHELF_SIZE } from './shelf';

const GAMES_SHOWN = 5;
const KINDS = [
  ['/casino', 'lobby.tabs.top', Flame],
  ['/casino?tab=games', 'lobby.tabs.games', Dices],
  ['/livecasino', 'lobby.tabs.live', Spade],
  ['/slots', 'lobby.pages.slots.title', Cherry],
  ['/casino?tab=originals', 'lobby.tabs.originals', Sparkles],
  ['/casino?tab=vip', 'lobby.tabs.vip', Crown],
] as const;

/** The kinds of game, then the player's latest games, or the most played until they have some. */
export function GamesRail(): ReactElement {
  const { t } = useTranslation('casino');
  const nameOf = useGameName();
  const recent = mineQuery.useQuery(undefined, { refetchOnMountOrArgChange: true }).data?.recent;
  const top = gamesList.useInfiniteQuery({ query: { list: 'top', limit: SHELF_SIZE } }).data?.pages[0]?.items;
  const games = (recent?.length ? recent : top) ?? [];
  return (
    <nav className={styles.rail} aria-label={t('lobby.tabsLabel')}>
      <div className={styles.kinds}>
        {KINDS.map(([to, label, Icon]) => (
          <Link key={to} to={to}>
            <Icon size={22} aria-hidden />
            {t(label)}
          </Link>
        ))}
      </div>
      {games.length > 0 && <h2>{t(recent?.length ? 'lobby.recent' : 'lobby.lists.top')}</h2>}
      {games.slice(0, GAMES_SHOWN).map((game) => (
        <Link key={game.gameId} to={game.path} className={styles.game}>
          <span className={styles.thumb} aria-hidden>
            <GameArt game={game} />
          </span>
          {nameOf(game)}
        </Link>
      ))}
    </nav>
  );
}
