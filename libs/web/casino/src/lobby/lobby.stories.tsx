import { failure, never } from '@pavilion/testing-web';
import { GAMES, lobbyPage } from '../../test/scenario';
import { casinoFeature } from '..';
import { HeroGames, LandingGames } from './landing';
import { CasinoPage } from './pages';

export default { title: 'Casino/Lobby', component: CasinoPage };

const latest = GAMES.map((game, id) => ({
  id,
  game,
  player: 'a***a',
  stake: 10,
  payout: id % 3 ? 0 : 19.8,
  at: '2030-06-01T12:00:00Z',
}));

const lobby = (games: object, signedIn = true): object => ({
  pavilion: {
    features: [casinoFeature],
    signedIn,
    api: {
      'GET /casino/games': games,
      'GET /casino/latest': latest,
      'GET /casino/mine': { favourites: GAMES.slice(1, 3), recent: [] },
    },
  },
});

export const Games = {
  parameters: lobby(({ query }: { query: { list: string } }) =>
    lobbyPage(query.list === 'featured' ? GAMES.slice(-1) : GAMES),
  ),
};
export const Loading = { parameters: lobby(never) };
export const Failed = { parameters: lobby(() => failure('TRY_AGAIN')) };
export const OnTheLandingPage = {
  parameters: lobby(lobbyPage(), false),
  render: () => (
    <>
      <div style={{ maxWidth: 420 }}>
        <HeroGames />
      </div>
      <LandingGames />
    </>
  ),
};
