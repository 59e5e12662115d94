import type { OwnThread, OwnThreadSummary, Subject, Thread, ThreadSummary } from '@pavilion/contract/support';
import type { Context } from './context';
import { tablesOf, type ThreadRow } from './tables';
import { type ListedThread, messagesOf } from './threads';

const basicsOf = (row: ListedThread): Omit<OwnThreadSummary, 'hasUnread'> => ({
  id: row.id,
  topic: row.topic,
  status: row.status,
  message: row.message,
  sentAt: row.opened_at.toISOString(),
  lastMessageAt: row.last_message_at.toISOString(),
});

async function subjectOf({ platform, subjects }: Context, row: ThreadRow): Promise<Subject | null> {
  const { subject_kind: kind, player_id: playerId } = row;
  if (kind === null || playerId === null) return null;
  const id = Number(row.subject_id);
  return { kind, id, facts: (await subjects[kind](platform.database.db, playerId, id)) ?? null };
}

export const ownSummaryOf = (row: ListedThread): OwnThreadSummary => ({
  ...basicsOf(row),
  hasUnread: (row.last_reply_id ?? 0) > row.read_up_to,
});

export async function ownThreadOf(context: Context, row: ListedThread): Promise<OwnThread> {
  const messages = await messagesOf(context.platform.database.db, row.id);
  return {
    ...ownSummaryOf(row),
    subject: await subjectOf(context, row),
    messages: messages.map(({ id, text, author, sent_at }) => ({
      id,
      text,
      sentAt: sent_at.toISOString(),
      isFromStaff: author !== null,
    })),
  };
}

/** Gives what words any of these rows for staff. */
export async function summariesFor(
  { platform, players }: Context,
  rows: readonly ThreadRow[],
): Promise<(row: ListedThread) => ThreadSummary> {
  const senders = await players.byIds(
    platform.database.db,
    rows.flatMap(({ player_id }) => player_id ?? []),
  );
  return (row) => {
    const account = row.player_id === null ? undefined : senders.get(row.player_id);
    return {
      ...basicsOf(row),
      brandId: row.brand_id,
      playerId: row.player_id,
      name: row.name ?? (account?.name || account?.username) ?? '',
      email: row.email,
      language: row.language,
      hasFailedMail: row.has_failed_mail,
      closed: row.closed_at && {
        at: row.closed_at.toISOString(),
        by: row.closed_by ?? '',
        reason: row.closed_reason,
      },
    };
  };
}

export const summaryOf = async (context: Context, row: ListedThread): Promise<ThreadSummary> =>
  (await summariesFor(context, [row]))(row);

export async function threadOf(context: Context, row: ListedThread): Promise<Thread> {
  const messages = await tablesOf(context.platform.database.db)
    .selectFrom('support_messages')
    .leftJoin('support_mail', 'message_id', 'id')
    .selectAll()
    .where('thread_id', '=', row.id)
    .orderBy('id')
    .execute();
  return {
    ...(await summaryOf(context, row)),
    subject: await subjectOf(context, row),
    canMail: context.mailer.delivery === 'smtp',
    messages: messages.map(({ id, text, author, sent_at, state, failure, due_at }) => ({
      id,
      text,
      author,
      sentAt: sent_at.toISOString(),
      isRead: id <= row.read_up_to,
      mail: state && { state, failure, nextTryAt: due_at?.toISOString() ?? null },
    })),
  };
}
