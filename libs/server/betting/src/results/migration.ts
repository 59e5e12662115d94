import type { Migration } from '@pavilion/database';

export const resultsMigration: Migration = {
  order: 520,
  name: 'logs and results of matches',
  sql: `
    -- A row a ball while the match goes on, so that the feed's writes stay small.
    create table match_log (
      match_id int not null references matches on delete cascade,
      position int not null,
      entry jsonb not null,
      primary key (match_id, position)
    );

    -- What pruning takes out of match_log and markets, as compressed JSON.
    create table match_archives (
      match_id int primary key references matches on delete cascade,
      packed bytea not null
    );

    create sequence result_numbers;

    alter table matches
      -- Rises as matches finish.
      add result_number bigint,
      -- Its name and competition, without case or accents.
      add search_text text not null default '',
      -- Of a recording: its day, and the kind of match.
      add recorded jsonb,
      -- Set by pruning, on a feed's match that nobody bet on.
      add expires_at timestamptz;

    update matches set result_number = finished.number, search_text = translate(
      lower(concat_ws(' ', name, competition)),
      'àáâãäåçćčèéêëğìíîïñòóôõöşšùúûüýÿžÀÁÂÃÄÅÇĆČÈÉÊËĞÌÍÎÏİÑÒÓÔÕÖŞŠÙÚÛÜÝŽ',
      'aaaaaaccceeeegiiiinooooossuuuuyyzaaaaaaccceeeegiiiiinooooossuuuuyz')
    from (
      select id, case when finished_at is not null then row_number() over (order by finished_at, id) end as number
      from matches
    ) as finished where finished.id = matches.id;
    select setval('result_numbers', max(result_number)) from matches having max(result_number) > 0;

    create unique index on matches (result_number) where result_number is not null;
    create index on matches (expires_at) where expires_at is not null;
    create index on matches using gin (regexp_split_to_array(name, ' [vV][sS]?[.]? ')) where finished_at is not null;

    -- When it was last resettled, and the result that it had until then.
    alter table markets add correction jsonb;`,
};
