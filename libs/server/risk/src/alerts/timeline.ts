import { ALERT_TITLES } from '@pavilion/contract/risk';
import { latestIn } from '@pavilion/database';
import type { TimelineSource } from '@pavilion/ports';
import type { Context } from '../context';
import { tablesOf } from '../tables';
import { isAboutAny } from './store';
import { viewOf } from './view';

/** Each is worded for the player's own brand, since the reader may cover no other. */
export const timelineOf = (context: Context): TimelineSource[] =>
  (['opened_at', 'reviewed_at'] as const).map((moment) => ({
    kind: 'alert',
    roles: ['compliance'],
    async read(playerId, span) {
      const { db } = context.database;
      const own = tablesOf(db)
        .selectFrom('alerts')
        .selectAll()
        .select(`${moment} as at`)
        .where(isAboutAny([playerId]));
      const rows = await latestIn(db, own, span);
      const view = await viewOf(context, db, rows);
      const player = (await context.players.byIds(db, [playerId])).get(playerId);
      return rows.map((row) => {
        const { id, kind, evidence, hiddenPlayers, review } = view(
          row,
          (brandId) => brandId === player?.brandId,
        );
        const event = { id, at: row.at, link: `/alerts/${id}` };
        if (moment === 'opened_at')
          return { ...event, title: `Alert: ${ALERT_TITLES[kind]}`, detail: evidence };
        const title = `Alert ${review?.outcome ?? 'reviewed'}: ${ALERT_TITLES[kind]}`;
        return { ...event, title, detail: hiddenPlayers > 0 ? null : review?.note, by: review?.by };
      });
    },
  }));
