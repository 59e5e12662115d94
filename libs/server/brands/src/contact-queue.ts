import type { ContactMessage } from '@pavilion/contract/site';
import { siteRoutes } from '@pavilion/contract/site/schemas';
import { mapPage, pageOf } from '@pavilion/database';
import { type Api, requireBrand, visibleBrands } from '@pavilion/http';
import type { Platform } from '@pavilion/ports';
import { AppError } from '@pavilion/runtime';
import { sql } from 'kysely';
import { sentMessageFrom } from './contact-routes';
import { type ContactMessageRow, tablesOf } from './tables';

const messageFrom = (row: ContactMessageRow): ContactMessage => ({
  ...sentMessageFrom(row),
  closed: row.closed_at && {
    at: row.closed_at.toISOString(),
    by: row.closed_by ?? '',
    reason: row.closed_reason,
  },
});

export function registerContactQueue(api: Api, { database, clock }: Platform): void {
  const db = tablesOf(database.db);
  const messages = db.selectFrom('contact_messages');
  const messagesIn = (brandIds: readonly string[] | null): typeof messages =>
    brandIds ? messages.where('brand_id', 'in', brandIds) : messages;
  const byId = (id: number): Promise<ContactMessageRow> =>
    messages
      .selectAll()
      .where('id', '=', id)
      .executeTakeFirstOrThrow(() => new AppError('NOT_FOUND'));

  api.route(siteRoutes.contactMessages, async ({ staff, query: { brandId, status, ...page } }) => {
    let select = messagesIn(visibleBrands(staff, brandId)).selectAll();
    if (status) select = select.where('closed_at', status === 'open' ? 'is' : 'is not', null);
    return mapPage(await pageOf(database.db, select, 'id', page), messageFrom);
  });

  api.route(siteRoutes.openContactMessages, ({ staff, query }) =>
    messagesIn(visibleBrands(staff, query.brandId))
      .select(sql<number>`count(*)::int`.as('count'))
      .where('closed_at', 'is', null)
      .executeTakeFirstOrThrow(),
  );

  api.route(siteRoutes.contactMessage, async ({ staff, params }) => {
    const message = await byId(params.id);
    requireBrand(staff, message.brand_id, message.player_id);
    return messageFrom(message);
  });

  api.route(siteRoutes.closeContactMessage, async ({ staff, params: { id }, body }) => {
    const message = await byId(id);
    requireBrand(staff, message.brand_id, message.player_id);
    await db
      .updateTable('contact_messages')
      .set({ closed_at: clock.date(), closed_by: staff.username, closed_reason: body.reason })
      .where('id', '=', id)
      .where('closed_at', 'is', null)
      .execute();
    const closed = await byId(id);
    if (closed.closed_by !== staff.username) throw new AppError('MESSAGE_ALREADY_CLOSED');
    return messageFrom(closed);
  });
}
