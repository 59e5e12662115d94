import type { Migration } from '@pavilion/database';

export const supportMigrations: Migration[] = [
  {
    order: 500,
    name: 'support threads',
    sql: `
      create table support_threads (
        id int generated always as identity primary key,
        brand_id text not null references brands,
        player_id int,
        -- Only what was typed, which a player need not do.
        name text,
        email text check (email is not null or player_id is not null),
        topic text not null,
        language text not null,
        subject_kind text,
        subject_id bigint check ((subject_id is null) = (subject_kind is null)),
        -- Where the sender had the site open, for the link in an email.
        site_origin text,
        -- What opens a visitor's thread. It is made for the first email.
        sealed_key text,
        status text not null check (status in ('open', 'answered', 'closed')),
        -- The last message that the sender has had on their screen.
        read_up_to int not null default 0,
        opened_at timestamptz not null,
        last_message_at timestamptz not null,
        closed_at timestamptz check ((closed_at is not null) = (status = 'closed')),
        closed_by text,
        closed_reason text
      );
      create index on support_threads (status, id);
      create index on support_threads (brand_id, id);
      create index on support_threads (player_id, id);
      create index on support_threads (email) where status = 'open';

      create table support_messages (
        id int generated always as identity primary key,
        thread_id int not null references support_threads on delete cascade,
        -- The member of staff. Null is the sender.
        author text,
        text text not null,
        sent_at timestamptz not null
      );
      create index on support_messages (thread_id, id);

      create table support_mail (
        message_id int primary key references support_messages on delete cascade,
        state text not null check (state in ('waiting', 'sent', 'printed', 'failed')),
        tries int not null default 0,
        due_at timestamptz check ((due_at is not null) = (state = 'waiting')),
        failure text
      );
      create index on support_mail (due_at) where due_at is not null;

      -- Each keeps its id, which its sender was given as a reference.
      insert into support_threads (
        id, brand_id, player_id, name, email, topic, language, status,
        opened_at, last_message_at, closed_at, closed_by, closed_reason
      ) overriding system value
      select id, brand_id, player_id, name, email, topic, language,
        case when closed_at is null then 'open' else 'closed' end,
        sent_at, sent_at, closed_at, closed_by, closed_reason
      from contact_messages;
      insert into support_messages (thread_id, text, sent_at)
        select id, message, sent_at from contact_messages order by id;
      select setval(
        pg_get_serial_sequence('support_threads', 'id'),
        nextval(pg_get_serial_sequence('contact_messages', 'id')),
        false
      );
      drop table contact_messages;`,
  },
];
