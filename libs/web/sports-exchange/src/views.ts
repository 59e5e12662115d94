// One chunk for everything past the landing page, so that going from a list to a bet fetches nothing more.
export { MyBetsPage } from './bets/my-bets-page';
export { InlineOpenBets } from './bets/open-bets';
export { CricketPage, HomeMatches, InPlayPage, SportsPage } from './list/matches-page';
export { SportsRail } from './list/sports-rail';
export { MatchCentre } from './match/match-centre';
export { MatchPage } from './match/match-page';
export { SearchPanel } from './search/search-panel';
export { BetDock } from './slip/bet-dock';
export { ExchangePart } from './slip/exchange-part';
