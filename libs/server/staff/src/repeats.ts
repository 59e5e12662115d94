import { setTimeout as sleep } from 'node:timers/promises';
import { DAY_MS } from '@pavilion/contract';
import { refusalReply, type Reply, successReply, unwrapReply } from '@pavilion/http';
import type { Platform } from '@pavilion/ports';
import { AppError } from '@pavilion/runtime';
import { tablesOf } from './tables';

const STAFF_REPLY_LIFE_MS = 2 * DAY_MS;
/** A request with no reply after this long was cut short by a crash, and a repeat may take its place. */
const ABANDONED_AFTER_MS = 60_000;
const WAIT = { stepMs: 100, steps: 100 };

export interface KeyedRequest {
  readonly staffId: number;
  readonly target: string;
  readonly key: string;
  readonly inputHash: string;
  /** The ledger never forgets a success, so the log must not take a late repeat for a new one. */
  readonly movesMoney: boolean;
}

export const replyLabelOf = ({
  staff_id,
  target,
  key,
}: {
  staff_id: number;
  target: string;
  key: string;
}): string => `staff reply:${staff_id}:${target}:${key}`;

export async function forgetOldRequests({ database, clock }: Platform): Promise<void> {
  await tablesOf(database.db).deleteFrom('staff_requests').where('forget_at', '<=', clock.date()).execute();
}

/** Runs a request once. A repeat gets the first reply, and waits for it if need be. */
export async function onceForKey<Data>(
  { database, clock, vault, log }: Platform,
  { staffId, target, key, inputHash, movesMoney }: KeyedRequest,
  run: () => Promise<Data>,
): Promise<Data> {
  const db = tablesOf(database.db);
  const id = { staff_id: staffId, target, key };
  const label = replyLabelOf(id);
  const after = (ms: number): Date => new Date(clock.now() + ms);

  async function claim(): Promise<boolean> {
    const running = { input_hash: inputHash, sealed_reply: null, forget_at: after(ABANDONED_AFTER_MS) };
    const claimed = await db
      .insertInto('staff_requests')
      .values({ ...id, ...running })
      .onConflict((taken) =>
        taken
          .columns(['staff_id', 'target', 'key'])
          .doUpdateSet(running)
          .where('staff_requests.forget_at', '<=', clock.date()),
      )
      .returning('key')
      .executeTakeFirst();
    return claimed !== undefined;
  }

  /** With no reply the key is free again. The action has happened, and its caller must hear so even if this fails. */
  async function keep(reply?: Reply): Promise<void> {
    try {
      if (!reply)
        return void (await db
          .deleteFrom('staff_requests')
          .where((row) => row.and(id))
          .execute());
      const forgetAt = movesMoney && reply.status === 200 ? null : after(STAFF_REPLY_LIFE_MS);
      await db
        .updateTable('staff_requests')
        .set({ sealed_reply: vault.sealText(JSON.stringify(reply), label), forget_at: forgetAt })
        .where((row) => row.and(id))
        .execute();
    } catch (error) {
      log.error({ err: error, target }, "a staff request's reply was not kept");
    }
  }

  for (let step = 0; !(await claim()); step += 1) {
    const first = await db
      .selectFrom('staff_requests')
      .selectAll()
      .where((row) => row.and(id))
      .executeTakeFirst();
    if (first?.sealed_reply && vault.isLost(first.sealed_reply)) await keep();
    else if (first?.sealed_reply) {
      if (first.input_hash !== inputHash) throw new AppError('IDEMPOTENCY_CONFLICT');
      return unwrapReply(JSON.parse(vault.unsealText(first.sealed_reply, label)) as Reply<Data>);
    }
    if (step === WAIT.steps) throw new AppError('TRY_AGAIN');
    await sleep(WAIT.stepMs);
  }

  const data = await run().catch(async (error: unknown) => {
    const isFinal = error instanceof AppError && error.status < 500 && error.status !== 429;
    await keep(isFinal ? refusalReply(error) : undefined);
    throw error;
  });
  await keep(successReply(data));
  return data;
}
