export { auditSportsbook } from './audit';
export { endSportsbookWaits } from './bets/end-waits';
export { sportsbookMigrations } from './migrations';
export { createSportsbook } from './sportsbook';
export { sealDrawSeeds } from './virtual/secrets';
export { sportsbookStakes } from './stakes/counted-stakes';
export { sportsbookBetSubject } from './bets/bet-subject';
export { sportsbookHistory } from './bets/history';
