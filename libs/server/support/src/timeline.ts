import { excerptOf } from '@pavilion/contract/support';
import { type Db, latestIn } from '@pavilion/database';
import type { TimelineSource } from '@pavilion/ports';
import { tablesOf } from './tables';

export const supportTimeline = (db: Db): TimelineSource => ({
  kind: 'support',
  roles: ['support', 'compliance'],
  async read(playerId, span) {
    const messages = tablesOf(db)
      .selectFrom('support_messages')
      .innerJoin('support_threads', 'support_threads.id', 'thread_id')
      .select(['support_messages.id', 'sent_at as at', 'thread_id', 'author', 'text'])
      .where('player_id', '=', playerId);
    return (await latestIn(db, messages, span)).map(({ id, at, thread_id, author, text }) => ({
      id,
      at,
      title: author === null ? 'Wrote to support' : 'Support replied',
      detail: excerptOf(text),
      by: author,
      link: `/messages?id=${thread_id}`,
    }));
  },
});
