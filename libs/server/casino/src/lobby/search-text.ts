import { LANGUAGES } from '@pavilion/contract';
import type { GameCategory, LobbyGame } from '@pavilion/contract/casino';
import { GAME_IDS, gameNameOf } from '@pavilion/contract/games';

/** Without case, accents, spaces or punctuation, so that "black jack" and "gonzos" find their games. */
export const searchable = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

/** What players call each kind of game, in English, French, Italian and Spanish. */
const KIND_NAMES: Record<GameCategory, string[]> = {
  original: ['originals', 'originaux', 'originali', 'originales'],
  slot: ['slots', 'machines à sous', 'slot machines', 'tragaperras', 'tragamonedas'],
  table: ['table games', 'tables', 'jeux de table', 'giochi da tavolo', 'tavoli', 'juegos de mesa', 'mesas'],
  live: ['live casino', 'casino en direct', 'dal vivo', 'casino en vivo', 'en directo'],
  other: [],
};

const OWN_NAMES = GAME_IDS.map((id) => ({
  english: searchable(gameNameOf(id, 'en')),
  all: LANGUAGES.map((language) => gameNameOf(id, language)),
}));

type Described = Pick<LobbyGame, 'name' | 'category' | 'isVip'>;

/** All that a game is found by. A studio's "Speed Roulette" takes our roulette's names, so "ruleta" finds it. */
export function searchTextOf({ name, category, isVip }: Described, keywords: string): string {
  const plainName = searchable(name);
  const translations = OWN_NAMES.flatMap(({ english, all }) => (plainName.includes(english) ? all : []));
  const phrases = [keywords, ...translations, ...KIND_NAMES[category], isVip ? 'vip' : ''];
  // Kept apart, so that no word is found across the end of one and the start of the next.
  return [plainName, ...phrases.map(searchable)].join(' ');
}
