export { type Hedge, hedgesBetween } from './between-players';
export { hedgeMigrations } from './migrations';
export { type MatchProducts, netOfHedges, type NetWager } from './net-of-hedges';
