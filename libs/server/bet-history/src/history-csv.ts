import type { HistoryItem } from '@pavilion/contract/bet-history';
import type { Bet } from '@pavilion/contract/betting';
import type { SportsbookBet, SportsbookLeg } from '@pavilion/contract/sportsbook';
import { mapPage, type Page } from '@pavilion/database';
import { type CsvColumns, type CsvStyle, type FileReply, wholeListCsv } from '@pavilion/http';
import { amountFromWire, amountToNumber, subtract } from '@pavilion/money';
import { idOf } from './merged-page';

interface Line extends Record<'product' | 'event' | 'market' | 'selection' | 'type' | 'status', string> {
  odds: number;
  stake: number;
  /** What of the stake was taken. */
  matched: number;
  cashedOut?: number;
  settledAt?: string | null;
  profit?: number;
  commission?: number;
}

const COLUMNS: CsvColumns<Line & { id: number; placedAt: string }> = {
  Placed: { at: 'placedAt' },
  Product: 'product',
  Bet: 'id',
  Event: 'event',
  Market: 'market',
  Selection: 'selection',
  Type: 'type',
  Odds: 'odds',
  Stake: 'stake',
  Matched: 'matched',
  Status: 'status',
  'Cashed out for': 'cashedOut',
  Settled: { at: 'settledAt' },
  Profit: 'profit',
  Commission: 'commission',
};

/** Commission is charged on a market, so it stands beside one of its bets only, and the column can be added up. */
function exchangeLine(bet: Bet, charged: Set<number>): Line {
  const { kind, type, line, settlement, marketId } = bet;
  const commission = settlement && !charged.has(marketId) ? settlement.market.commission : undefined;
  if (settlement) charged.add(marketId);
  return {
    product: kind === 'match_odds' ? 'exchange' : kind,
    event: bet.matchName,
    market: bet.marketName,
    selection: line
      ? `${bet.selectionName}: ${type === 'back' ? `${line} or more` : `under ${line}`}`
      : bet.selectionName,
    type: bet.isCashOut ? `${type} (cash out)` : type,
    odds: bet.matchedStake > 0 ? bet.averageOdds : bet.odds,
    stake: bet.stake,
    matched: bet.matchedStake,
    status: bet.status,
    settledAt: settlement?.settledAt,
    profit: settlement?.profit,
    commission,
  };
}

function sportsbookLine(bet: SportsbookBet): Line {
  const { legs, status, stake, settledAt } = bet;
  const each = (text: (leg: SportsbookLeg) => string): string => legs.map(text).join(' | ');
  const nameOf = ({ selection, parts }: SportsbookLeg): string =>
    parts?.map((part) => `${part.market.name}: ${part.selection.name}`).join(' + ') ?? selection.name;
  const isSettled = settledAt !== null && status !== 'lapsed';
  return {
    product: 'sportsbook',
    event: each(({ event }) => event),
    market: each(({ market }) => market.name),
    selection: each((leg) =>
      legs.length > 1 ? `${nameOf(leg)} (${leg.odds}, ${leg.result ?? 'open'})` : nameOf(leg),
    ),
    type: bet.system ?? (legs.length > 1 ? 'accumulator' : 'single'),
    odds: bet.odds,
    stake,
    matched: status === 'pending' || status === 'lapsed' ? 0 : stake,
    status,
    cashedOut: bet.cashedOut?.amount,
    ...(isSettled && {
      settledAt,
      profit: amountToNumber(subtract(amountFromWire(bet.returns), amountFromWire(stake))),
    }),
  };
}

export function historyCsv(
  read: (page: { cursor?: string; limit: number }) => Promise<Page<HistoryItem>>,
  style: CsvStyle,
): Promise<FileReply> {
  const charged = new Set<number>();
  return wholeListCsv('bets.csv', COLUMNS, style, async (page) =>
    mapPage(await read(page), (item) => ({
      id: idOf(item),
      placedAt: item.bet.placedAt,
      ...(item.product === 'exchange' ? exchangeLine(item.bet, charged) : sportsbookLine(item.bet)),
    })),
  );
}
