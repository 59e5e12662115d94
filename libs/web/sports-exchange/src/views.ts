// One chunk for everything past the landing page, so that going from a list to a bet fetches nothing more.
export { BetDock, InlineOpenBets, MyBetsPage } from '@pavilion/bet-slip';
export { CancelAll } from './bets/cancel-bet';
export { MarketBets } from './bets/market-bets';
export { CricketPage, HomeMatches, InPlayPage, SportsPage } from './list/matches-page';
export { SportsRail } from './list/sports-rail';
export { MatchCentre } from './match/match-centre';
export { MatchPage, ResultPage } from './match/match-page';
export { ResultsPage } from './results/results-page';
export { SearchPanel } from './search/search-panel';
export { ExchangePart } from './slip/exchange-part';
