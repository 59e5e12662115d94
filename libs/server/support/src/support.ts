import { HOUR_MS } from '@pavilion/contract';
import type { Api } from '@pavilion/http';
import type { Erasure, ForgetGuests, TimelineSource } from '@pavilion/ports';
import { registerAnswerRoutes } from './answer-routes';
import type { Context } from './context';
import { erasure, forgetGuests, forgetOldThreads } from './forgetting';
import { createOutbox } from './mail/outbox';
import { registerOpeningRoutes } from './open-thread';
import { registerQueueRoutes } from './queue-routes';
import { registerSenderRoutes } from './sender-routes';
import { selectThreads } from './threads';
import { supportTimeline } from './timeline';
import { ownThreadOf } from './views';

export interface Support {
  readonly personalData: { contactMessages: (playerId: number) => Promise<object[]> };
  readonly forgetGuests: ForgetGuests;
  readonly erasure: Erasure;
  readonly timeline: readonly TimelineSource[];
  registerRoutes(api: Api): void;
  start(): void;
}

export function createSupport(context: Context): Support {
  const { platform } = context;
  const { db } = platform.database;
  const outbox = createOutbox(context);

  async function contactMessages(playerId: number): Promise<object[]> {
    const rows = await selectThreads(db).where('player_id', '=', playerId).orderBy('id', 'desc').execute();
    const threads = [];
    for (const row of rows)
      threads.push({
        name: row.name,
        email: row.email,
        language: row.language,
        ...(await ownThreadOf(context, row)),
      });
    return threads;
  }

  return {
    personalData: { contactMessages },
    forgetGuests,
    erasure,
    timeline: [supportTimeline(db)],
    registerRoutes(api) {
      registerOpeningRoutes(api, context);
      registerSenderRoutes(api, context);
      registerQueueRoutes(api, context);
      registerAnswerRoutes(api, context, outbox);
    },
    start() {
      outbox.start();
      platform.jobs.every("forget visitors' old threads", HOUR_MS, () => forgetOldThreads(platform));
    },
  };
}
