const everyLeague = (keys: string, months: readonly number[]): [string, readonly number[]][] =>
  keys.split(/\s+/).map((key) => [`soccer_${key}`, months]);

/**
 * A league's play-offs come under its own key, and nothing in a reply marks them. So these are the months, from 1, in
 * which each league that we know holds no play-off. They leave room for a season that ends late.
 */
const PLAIN_MONTHS = new Map([
  ...everyLeague('epl spain_la_liga brazil_campeonato', [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]),
  ...everyLeague(
    `efl_champ england_league1 england_league2 spl france_ligue_one france_ligue_two germany_bundesliga
    germany_bundesliga2 germany_liga3 italy_serie_a italy_serie_b spain_segunda_division netherlands_eredivisie
    portugal_primeira_liga turkey_super_league`,
    [9, 10, 11, 12, 1, 2, 3, 4],
  ),
  ...everyLeague(
    'austria_bundesliga belgium_first_div denmark_superliga greece_super_league poland_ekstraklasa switzerland_superleague',
    [9, 10, 11, 12, 1, 2, 3],
  ),
  ...everyLeague(
    'sweden_allsvenskan sweden_superettan norway_eliteserien finland_veikkausliiga league_of_ireland',
    [3, 4, 5, 6, 7, 8, 9],
  ),
]);

/** True unless a soccer match is known to end after 90 minutes. */
export const mayHaveExtraTime = (sportKey: string, startsAt: number): boolean =>
  !PLAIN_MONTHS.get(sportKey)?.includes(new Date(startsAt).getUTCMonth() + 1);
