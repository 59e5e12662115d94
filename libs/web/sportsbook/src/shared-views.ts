// What the sportsbook shares with the exchange, in one chunk that has none of its own pages.
export { BetDock, InlineOpenBets, MyBetsPage } from '@pavilion/bet-slip';
export { ListedBets } from './bets/listed-bets';
export { BookPart } from './slip/book-part';
