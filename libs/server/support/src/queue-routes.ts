import type { ThreadFilter, ThreadSummary } from '@pavilion/contract/support';
import { supportRoutes } from '@pavilion/contract/support/schemas';
import { mapPage, pageOf, within } from '@pavilion/database';
import { type Api, type CsvColumns, requireBrand, type StaffSession, visibleBrands } from '@pavilion/http';
import { sql } from 'kysely';
import type { Context } from './context';
import { selectThreads, threadById } from './threads';
import { summariesFor, threadOf } from './views';

const COLUMNS: CsvColumns<ThreadSummary> = {
  Reference: 'id',
  Brand: 'brandId',
  Player: 'playerId',
  Name: 'name',
  Email: 'email',
  Topic: 'topic',
  Status: 'status',
  Language: 'language',
  'First sent': { at: 'sentAt' },
  'Last message': { at: 'lastMessageAt' },
  'Closed by': ({ closed }) => closed?.by,
  Note: ({ closed }) => closed?.reason,
  'First message': 'message',
};

export function registerQueueRoutes(api: Api, context: Context): void {
  const { db } = context.platform.database;

  function threadsFor(staff: StaffSession, filter: ThreadFilter): ReturnType<typeof selectThreads> {
    const brandIds = visibleBrands(staff, filter.brandId);
    const threads = selectThreads(db).where((row) =>
      row.and({ status: filter.status, player_id: filter.playerId }),
    );
    return brandIds ? threads.where('brand_id', 'in', brandIds) : threads;
  }

  api.list(supportRoutes.threads, COLUMNS, async ({ staff, query, period }) => {
    const threads = threadsFor(staff, query).where(within('opened_at', period));
    const page = await pageOf(db, threads, 'id', { ...query, oldestFirst: query.order === 'oldest' });
    return mapPage(page, await summariesFor(context, page.items));
  });

  api.route(supportRoutes.openThreads, async ({ staff, query }) => {
    const { count } = await threadsFor(staff, { ...query, status: 'open' })
      .clearSelect()
      .select(sql<number>`count(*)::int`.as('count'))
      .executeTakeFirstOrThrow();
    return { count };
  });

  api.route(supportRoutes.thread, async ({ staff, params }) => {
    const thread = await threadById(db, params.id);
    requireBrand(staff, thread.brand_id, thread.player_id);
    return threadOf(context, thread);
  });
}
