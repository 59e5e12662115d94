import type { DailyReport, Reconciliation, ReportFigures } from '@pavilion/contract/reports';
import { consoleStory, emptyStory, failedStory } from '../../../test/console-story';
import { area } from './index';
import { MEASURE_IDS } from './measures';

export default { title: 'Back office/Dashboard' };

const days = Array.from({ length: 30 }, (_, index) => `2030-06-${String(index + 1).padStart(2, '0')}`);

function figuresOn(day: number, size: number): ReportFigures {
  const turnover = Math.round(size * (day + 40 + 15 * Math.sin(day * 0.9)));
  return {
    turnover,
    revenue: Math.round(turnover * (0.03 + 0.05 * Math.sin(day * size))),
    deposits: Math.round(turnover / 5),
    withdrawals: Math.round(turnover / 7),
    activePlayers: Math.round(turnover / 400),
  };
}

const added = (rows: ReportFigures[]): ReportFigures =>
  Object.fromEntries(
    MEASURE_IDS.map((id) => [id, rows.reduce((total, row) => total + row[id], 0)]),
  ) as ReportFigures;

const brands = Object.entries({ north: 900, south: 410 }).map(([brandId, size]) => {
  const figures = days.map((_, day) => figuresOn(day, size));
  return { brandId, days: figures, totals: added(figures) };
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

const api = {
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
