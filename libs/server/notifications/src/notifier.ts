import { insertAll } from '@pavilion/database';
import type { Notifier, Platform } from '@pavilion/ports';

export const createNotifier = ({ clock, push }: Platform): Notifier => ({
  async notify(tx, notices) {
    if (notices.length === 0) return;
    const now = clock.date();
    const rows = notices.map(({ playerId, ...toast }) => ({ playerId, toast }));
    await insertAll('notifications', rows, {
      player_id: ['int', ({ playerId }) => playerId],
      toast: ['jsonb', ({ toast }) => toast],
      created_at: ['timestamptz', () => now],
    }).execute(tx.db);

    tx.afterCommit(() => {
      for (const { playerId, toast } of rows) push.toPlayer(playerId, 'sub:notification_toast', toast);
    });
  },
});
