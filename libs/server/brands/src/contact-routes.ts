import { DAY_MS } from '@pavilion/contract';
import { RETENTION_DAYS, type SentContactMessage } from '@pavilion/contract/site';
import { siteRoutes } from '@pavilion/contract/site/schemas';
import type { Db, Transaction } from '@pavilion/database';
import {
  type Api,
  networkOf,
  perMinutes,
  type PlayerSession,
  type RouteContext,
  spendTry,
  type TryLimits,
} from '@pavilion/http';
import type { Platform } from '@pavilion/ports';
import { sql } from 'kysely';
import { type ContactMessageRow, tablesOf } from './tables';

const MESSAGES: TryLimits = {
  name: 'contact',
  subjectFromAddress: perMinutes(10, 60),
  busyAfter: perMinutes(10, 60),
  maxWhenBusy: 1,
  address: perMinutes(100, 60),
  subject: perMinutes(50, 60),
};

const REPEAT_WITHIN_MS = DAY_MS;
const VISITORS_MESSAGE_LIFE_MS = RETENTION_DAYS.visitorMessage * DAY_MS;

/** A player's messages are part of their account's record, and stay. */
export async function forgetOldMessages({ database, clock }: Platform): Promise<void> {
  await tablesOf(database.db)
    .deleteFrom('contact_messages')
    .where('player_id', 'is', null)
    .where('sent_at', '<=', new Date(clock.now() - VISITORS_MESSAGE_LIFE_MS))
    .execute();
}

/** A guest's messages become a visitor's. */
export async function forgetGuests({ db }: Transaction, playerIds: readonly number[]): Promise<void> {
  await tablesOf(db)
    .updateTable('contact_messages')
    .set({ player_id: null })
    .where('player_id', 'in', playerIds)
    .execute();
}

export const sentMessageFrom = (row: ContactMessageRow): SentContactMessage => ({
  id: row.id,
  brandId: row.brand_id,
  playerId: row.player_id,
  name: row.name,
  email: row.email,
  topic: row.topic,
  message: row.message,
  language: row.language,
  sentAt: row.sent_at.toISOString(),
});

export async function messagesOf(db: Db, playerId: number): Promise<SentContactMessage[]> {
  const select = tablesOf(db).selectFrom('contact_messages').selectAll().where('player_id', '=', playerId);
  return (await select.orderBy('id', 'desc').execute()).map(sentMessageFrom);
}

type NewMessage = Omit<ContactMessageRow, 'id' | `closed_${string}`>;

/** The same words from the same sender, while the first are still open, are a repeat after a lost reply. */
async function addOnce(tx: Transaction, sent: NewMessage): Promise<{ id: number }> {
  const { brand_id, name, email, topic, message } = sent;
  await sql`select pg_advisory_xact_lock(hashtext(${`contact ${email}`}))`.execute(tx.db);
  const db = tablesOf(tx.db);
  const first = await db
    .selectFrom('contact_messages')
    .select('id')
    .where((row) => row.and({ brand_id, name, email, topic, message }))
    .where('player_id', 'is not distinct from', sent.player_id)
    .where('closed_at', 'is', null)
    .where('sent_at', '>', new Date(sent.sent_at.getTime() - REPEAT_WITHIN_MS))
    .executeTakeFirst();
  return first ?? db.insertInto('contact_messages').values(sent).returning('id').executeTakeFirstOrThrow();
}

export function registerContactRoutes(api: Api, platform: Platform): void {
  async function receive(
    { brand, body, request }: RouteContext<typeof siteRoutes.contactAsVisitor>,
    player?: PlayerSession,
  ): Promise<{ id: number }> {
    // A guest is counted as a visitor, since a demo account costs nothing to make.
    const isMember = player?.isDemo === false;
    await spendTry(platform.rateLimiter, MESSAGES, {
      subject: `${brand.id}:${isMember ? player.playerId : body.email.toLowerCase()}`,
      network: networkOf(request.ip),
      isOwnBrowser: isMember,
    });
    const { language = 'en', ...words } = body;
    const sender = { brand_id: brand.id, player_id: player?.playerId ?? null };
    const { id } = await platform.database.transaction((tx) =>
      addOnce(tx, { ...words, ...sender, language, sent_at: platform.clock.date() }),
    );
    platform.log.info({ brandId: brand.id, messageId: id, topic: body.topic }, 'a contact message arrived');
    return { id };
  }

  api.route(siteRoutes.contactAsVisitor, (context) => receive(context));
  api.route(siteRoutes.contactAsPlayer, (context) => receive(context, context.player));
}
