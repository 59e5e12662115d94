import {
  type Balances,
  type DailyReport,
  MOVEMENTS,
  type Reconciliation,
  REPORT_FIGURES,
  type ReportFigures,
} from '@pavilion/contract/reports';
import { consoleStory, emptyStory, failedStory, pageOf } from '../../../test/console-story';
import { inWords } from '../../kit';
import { area } from './index';

export default { title: 'Back office/Dashboard' };

const days = Array.from({ length: 30 }, (_, index) => `2030-06-${String(index + 1).padStart(2, '0')}`);

function figuresOn(day: number, size: number): ReportFigures {
  const turnover = Math.round(size * (day + 40 + 15 * Math.sin(day * 0.9)));
  const revenue = Math.round(turnover * (0.03 + 0.05 * Math.sin(day * size)));
  const [bonusCost, referralCost, adjustments] = [Math.round(turnover / 200), 20, day % 7 ? 0 : 50];
  return {
    turnover,
    revenue,
    bonusCost,
    referralCost,
    adjustments,
    netRevenue: revenue - bonusCost - referralCost - adjustments,
    deposits: Math.round(turnover / 5),
    withdrawals: Math.round(turnover / 7),
    activePlayers: Math.round(turnover / 400),
    registrations: Math.round(turnover / 4000),
    firstDeposits: Math.round(turnover / 9000),
  };
}

const added = (rows: ReportFigures[]): ReportFigures =>
  Object.fromEntries(
    REPORT_FIGURES.daily.map((id) => [id, rows.reduce((total, row) => total + row[id], 0)]),
  ) as ReportFigures;

const brands = Object.entries({ north: 900, south: 410 }).map(([brandId, size]) => {
  const figures = days.map((_, day) => figuresOn(day, size));
  return { brandId, timeZone: 'UTC', days: figures, totals: added(figures) };
});
const totals = added(brands.map((brand) => brand.totals));
const money = { currency: 'PLAY', moneyMode: 'play' } as const;
const products = Object.entries({ exchange: 0.5, casino: 0.3, fancy: 0.2 }).map(([product, share]) => ({
  product,
  turnover: Math.round(totals.turnover * share),
  revenue: Math.round(totals.revenue * share),
}));
const report: DailyReport = { days, books: [{ ...money, totals, brands, products }] };

const checks: Reconciliation['checks'] = [
  ...(['revenue', 'deposits', 'withdrawals'] as const).map((name) => ({
    name,
    reported: totals[name],
    ledger: totals[name],
    difference: 0,
  })),
  { name: 'balances', reported: 61_250, ledger: 61_200, difference: 50 },
];

const amounts: Record<string, number> = {
  deposit: 84_000,
  withdrawal: -61_500,
  withdrawal_return: 1500,
  exchange_result: 0,
  commission: -2210.4,
  casino_stake: -190_000,
  casino_payout: 183_120,
  bonus_release: 1900,
  adjustment: 250,
};
const movements = MOVEMENTS.flatMap((line) =>
  line.kind in amounts ? { ...line, amount: amounts[line.kind] ?? 0 } : [],
);
const balances: Balances = {
  ...money,
  from: '2030-06-01',
  to: '2030-06-30',
  brands,
  asOf: '2030-07-01T08:00:00Z',
  isOver: true,
  opening: 44_140.4,
  movements,
  closing: 61_200,
};

const api = {
  'GET /admin/reports/balances': balances,
  'GET /admin/reports/revenue': products.map(({ product, ...row }) => ({
    ...money,
    ...row,
    id: product,
    name: inWords(product),
    commission: 0,
  })),
  'GET /admin/reports/players': pageOf(
    ['asha', 'zoe 77', null].map((username, place) => ({
      ...money,
      ...figuresOn(place, 9),
      username,
      playerId: 41 + place,
      brandId: 'north',
    })),
  ),
  'GET /admin/reports/payment-methods': brands.map(({ brandId, totals: own }) => ({
    ...money,
    ...own,
    brandId,
    method: 'm_paytm',
    name: 'Paytm',
    depositCount: 410,
    withdrawalCount: 120,
  })),
  'GET /admin/reports/daily': report,
  'GET /admin/reports/reconciliation': [{ ...money, checks }],
};

const none = added([]);
const quiet = {
  ...money,
  totals: none,
  products: [],
  brands: brands.map(({ brandId }) => ({ brandId, days: days.map(() => none), totals: none })),
};

export const Full = consoleStory(area, { api });
export const Empty = emptyStory(area, api, { 'GET /admin/reports/daily': { days, books: [quiet] } });
export const Failed = failedStory(area);
export const Reports = consoleStory(area, { api, path: '/reports' });
export const Players = consoleStory(area, { api, path: '/reports?by=player' });
export const PaymentMethods = consoleStory(area, { api, path: '/reports?by=method' });
export const MonthEnd = consoleStory(area, { api, path: '/month-end' });
