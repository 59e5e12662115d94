import { TIMELINE_KINDS } from '@pavilion/contract';
import type { TimelineEntry } from '@pavilion/contract/staff';
import { staffRoutes } from '@pavilion/contract/staff/schemas';
import type { Period, TimeSpan } from '@pavilion/database';
import type { Api, CsvColumns } from '@pavilion/http';
import { amountToNumber } from '@pavilion/money';
import type { TimelineEvent, TimelineSource } from '@pavilion/ports';
import type { Context } from './context';

const PAGE_SIZE = 50;

const COLUMNS: CsvColumns<TimelineEntry> = {
  Time: { at: 'at' },
  Kind: 'kind',
  Event: 'title',
  Detail: 'detail',
  Amount: 'amount',
  Staff: 'by',
};

/** Events are ordered by their time, then by their source's place, and then by id. A cursor is those three. */
interface Placed extends TimelineEvent {
  readonly place: number;
  readonly kind: TimelineSource['kind'];
}

const newestFirst = (a: Placed, b: Placed): number =>
  b.at.getTime() - a.at.getTime() || b.place - a.place || Number(b.id) - Number(a.id);

function endOf(place: number, cursor: string | undefined, { until }: Period): TimeSpan['before'] {
  if (cursor === undefined) return until && { at: until, id: 0 };
  const [time = 0, lastPlace = 0, lastId = 0] = cursor.split('-').map(Number);
  return {
    at: new Date(time),
    id: place === lastPlace ? lastId : place < lastPlace ? Number.MAX_SAFE_INTEGER : 0,
  };
}

const entryOf = ({ at, place, id, kind, title, detail, amount = null, by, link }: Placed): TimelineEntry => ({
  key: `${at.getTime()}-${place}-${id}`,
  kind,
  at: at.toISOString(),
  title,
  detail: detail || null,
  amount: amount === null ? null : amountToNumber(amount),
  by: by ?? null,
  link: link ?? null,
});

export function registerTimeline(api: Api, { playerFor, others }: Context): void {
  api.list(staffRoutes.playerTimeline, COLUMNS, async ({ staff, params, query, period }) => {
    const { id: playerId } = await playerFor(staff, params.id);
    const { cursor, limit = PAGE_SIZE } = query;
    const sources = others().timeline;
    const maySee = ({ roles }: TimelineSource): boolean =>
      staff.roles.some((role) => role === 'admin' || roles.includes(role));

    const events: Placed[] = [];
    // One after another, so that a page takes one of the database's connections and not all of them.
    for (const [place, source] of sources.entries()) {
      const { kind } = source;
      if (!maySee(source) || kind !== (query.kind ?? kind)) continue;
      const span = { from: period.from, before: endOf(place, cursor, period), limit: limit + 1 };
      events.push(...(await source.read(playerId, span)).map((event) => ({ ...event, place, kind })));
    }
    const items = events.sort(newestFirst).slice(0, limit).map(entryOf);
    return {
      items,
      nextCursor: events.length > limit ? (items.at(-1)?.key ?? null) : null,
      kinds: TIMELINE_KINDS.filter((kind) =>
        sources.some((source) => source.kind === kind && maySee(source)),
      ),
    };
  });
}
