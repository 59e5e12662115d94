import type { ContactTopic, MailState, SubjectKind, ThreadStatus } from '@pavilion/contract/support';
import type { Db } from '@pavilion/database';
import type { Generated, Kysely, Selectable } from 'kysely';

/** What the columns mean is told in the migrations. */
export type Tables = {
  support_threads: {
    id: Generated<number>;
    brand_id: string;
    player_id: number | null;
    name: string | null;
    email: string | null;
    topic: ContactTopic;
    language: string;
    subject_kind: SubjectKind | null;
    subject_id: bigint | null;
    site_origin: string | null;
    sealed_key: string | null;
    status: ThreadStatus;
    read_up_to: Generated<number>;
    opened_at: Date;
    last_message_at: Date;
    closed_at: Date | null;
    closed_by: string | null;
    closed_reason: string | null;
  };
  support_messages: {
    id: Generated<number>;
    thread_id: number;
    author: string | null;
    text: string;
    sent_at: Date;
  };
  support_mail: {
    message_id: number;
    state: MailState;
    tries: Generated<number>;
    due_at: Date | null;
    failure: string | null;
  };
};

export type ThreadRow = Selectable<Tables['support_threads']>;
export type MessageRow = Selectable<Tables['support_messages']>;

export const tablesOf = (db: Db): Kysely<Tables> => db.withTables<Tables>();
