import { type Alert, ALERT_TITLES } from '@pavilion/contract/risk';
import { riskRoutes } from '@pavilion/contract/risk/schemas';
import { mapPage, pageOf, within } from '@pavilion/database';
import { type Api, coversBrand, type CsvColumns, type StaffSession } from '@pavilion/http';
import { AppError } from '@pavilion/runtime';
import type { Context } from '../context';
import type { AlertRow } from '../tables';
import { alertsFor, countOf, findAlert, reviewAlert } from './queue';
import { isAboutAny } from './store';
import { viewOf } from './view';

const namesOf = (players: Alert['players']): string => players.map(({ username }) => username).join(', ');

const COLUMNS: CsvColumns<Alert> = {
  Id: 'id',
  Opened: { at: 'openedAt' },
  Kind: ({ kind }) => ALERT_TITLES[kind],
  Players: ({ players }) => namesOf(players),
  Brands: ({ players }) => [...new Set(players.map(({ brandId }) => brandId))].join(', '),
  'Holds payouts of': ({ players }) => namesOf(players.filter(({ isHeld }) => isHeld)),
  Evidence: 'evidence',
  Reviewed: { at: ({ review }: Alert) => review?.at },
  'Reviewed by': ({ review }) => review?.by ?? null,
  Outcome: ({ review }) => review?.outcome ?? null,
  Note: ({ review }) => review?.note ?? null,
};

export function registerAlertRoutes(api: Api, context: Context): void {
  const { db } = context.database;

  async function viewFor(staff: StaffSession, rows: readonly AlertRow[]): Promise<(row: AlertRow) => Alert> {
    const view = await viewOf(context, db, rows);
    return (row) => {
      const alert = view(row, (brandId) => coversBrand(staff, brandId));
      // A note may name anyone that the alert is about.
      return alert.review && alert.hiddenPlayers > 0
        ? { ...alert, review: { ...alert.review, note: '' } }
        : alert;
    };
  }

  api.list(riskRoutes.alerts, COLUMNS, async ({ staff, query, period }) => {
    let list = alertsFor(db, staff, query).selectAll().where(within('opened_at', period));
    if (query.playerId) {
      const player = (await context.players.byIds(db, [query.playerId])).get(query.playerId);
      list = list.where(isAboutAny(player && coversBrand(staff, player.brandId) ? [player.id] : []));
    }
    const page = await pageOf(db, list, 'id', query);
    return mapPage(page, await viewFor(staff, page.items));
  });

  api.route(riskRoutes.alertCount, ({ staff, query }) =>
    countOf(alertsFor(db, staff, { ...query, status: 'open' })),
  );

  api.route(riskRoutes.alert, async ({ staff, params }) => {
    const row = await findAlert(context, db, staff, params);
    return (await viewFor(staff, [row]))(row);
  });

  api.route(riskRoutes.reviewAlert, async ({ staff, params, body }) => {
    const row = await reviewAlert(context, staff, params, body);
    if (!row) throw new AppError('ALERT_ALREADY_REVIEWED');
    return (await viewFor(staff, [row]))(row);
  });
}
