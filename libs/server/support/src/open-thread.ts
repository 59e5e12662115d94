import { DAY_MS } from '@pavilion/contract';
import { supportRoutes } from '@pavilion/contract/support/schemas';
import type { Transaction } from '@pavilion/database';
import { type Api, networkOf, perMinutes, spendTry, type TryLimits } from '@pavilion/http';
import { AppError } from '@pavilion/runtime';
import { sql } from 'kysely';
import type { Context } from './context';
import { tablesOf, type ThreadRow } from './tables';
import { siteOriginOf } from './thread-link';
import { addMessage } from './threads';

const MESSAGES: TryLimits = {
  name: 'contact',
  subjectFromAddress: perMinutes(10, 60),
  busyAfter: perMinutes(10, 60),
  maxWhenBusy: 1,
  address: perMinutes(100, 60),
  subject: perMinutes(50, 60),
};

const REPEAT_WITHIN_MS = DAY_MS;

const SAME_IN_A_REPEAT = [
  'brand_id',
  'player_id',
  'name',
  'email',
  'topic',
  'subject_kind',
  'subject_id',
] as const;
type NewThread = Pick<ThreadRow, (typeof SAME_IN_A_REPEAT)[number] | 'language' | 'site_origin'>;

/** The same words from the same sender, while the first are still open, are a repeat after a lost reply. */
async function openOnce(tx: Transaction, thread: NewThread, text: string, at: Date): Promise<number> {
  const { player_id: playerId, email } = thread;
  await sql`select pg_advisory_xact_lock(hashtext(${`contact ${playerId ?? email}`}))`.execute(tx.db);
  const db = tablesOf(tx.db);
  const earlier = await db
    .selectFrom('support_threads')
    .innerJoin('support_messages', 'thread_id', 'support_threads.id')
    .selectAll('support_threads')
    .where((row) => row.and(playerId === null ? { email } : { player_id: playerId }))
    .where('status', '=', sql.lit('open'))
    .where('text', '=', text)
    .where('opened_at', '>', new Date(at.getTime() - REPEAT_WITHIN_MS))
    .execute();
  const first = earlier.find((row) => SAME_IN_A_REPEAT.every((column) => row[column] === thread[column]));
  if (first) return first.id;

  const { id } = await db
    .insertInto('support_threads')
    .values({ ...thread, status: 'open', opened_at: at, last_message_at: at })
    .returning('id')
    .executeTakeFirstOrThrow();
  await addMessage(tx, { thread_id: id, author: null, text, sent_at: at });
  return id;
}

export function registerOpeningRoutes(api: Api, context: Context): void {
  const { database, clock, rateLimiter, log } = context.platform;

  async function open(thread: NewThread, text: string): Promise<{ id: number }> {
    const id = await database.transaction((tx) => openOnce(tx, thread, text, clock.date()));
    log.info({ brandId: thread.brand_id, threadId: id, topic: thread.topic }, 'a contact message arrived');
    return { id };
  }

  api.route(supportRoutes.contactAsVisitor, async ({ brand, body, request }) => {
    const { message, language = 'en', ...typed } = body;
    const subject = `${brand.id}:${typed.email.toLowerCase()}`;
    await spendTry(rateLimiter, MESSAGES, { subject, network: networkOf(request.ip) });
    const site = { brand_id: brand.id, site_origin: siteOriginOf(context, brand, request.headers) };
    return open(
      { ...typed, ...site, language, player_id: null, subject_kind: null, subject_id: null },
      message,
    );
  });

  api.route(supportRoutes.contactAsPlayer, async ({ brand, player: { playerId, isDemo }, body, request }) => {
    const { name = null, email = null, topic, message, language = 'en', about } = body;
    // A guest is counted as a visitor, since a demo account costs nothing to make.
    const subject = `${brand.id}:${(isDemo && email?.toLowerCase()) || playerId}`;
    await spendTry(rateLimiter, MESSAGES, { subject, network: networkOf(request.ip), isOwnBrowser: !isDemo });
    if (about && !(await context.subjects[about.kind](database.db, playerId, about.id)))
      throw new AppError('SUBJECT_NOT_FOUND');
    const site = { brand_id: brand.id, site_origin: siteOriginOf(context, brand, request.headers) };
    const attached = { subject_kind: about?.kind ?? null, subject_id: about ? BigInt(about.id) : null };
    return open({ ...site, ...attached, player_id: playerId, name, email, topic, language }, message);
  });
}
