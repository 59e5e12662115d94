import type { MatchForm, PastMatch } from '@pavilion/contract/betting';
import { BETWEEN_SIDES, sidesIn } from '@pavilion/contract/matches';
import type { Db } from '@pavilion/database';
import { type Selectable, sql } from 'kysely';
import { type Condition, eb, type Tables, tablesOf } from '../tables';

type MatchRow = Selectable<Tables['matches']>;

const FORM_MATCHES = 5;

/** As the index has it. */
const SIDES = sql`regexp_split_to_array(matches.name, ${sql.lit(BETWEEN_SIDES.source)})`;
const RECORDED_ON = sql<string | null>`recorded->>'on'`;

/**
 * A recording can be played twice, or after a later one, so only those of an earlier day count, and of its own kind:
 * a country's women and men share a name. One with no day has no past.
 */
function isBefore({ source, recorded, finished_at }: MatchRow): Condition {
  if (source !== 'replay') return eb('finished_at', finished_at ? '<' : 'is not', finished_at);
  if (!recorded) return eb.lit(false);
  return sql`(${RECORDED_ON} < ${recorded.on} and recorded->>'category' = ${recorded.category})`;
}

async function pastOf(db: Db, match: MatchRow, sides: readonly string[]): Promise<PastMatch[]> {
  const playedAt = sql<Date>`coalesce((${RECORDED_ON} || 'T12:00Z')::timestamptz, finished_at)`;
  const rows = await tablesOf(db)
    .selectFrom('matches')
    .innerJoin('markets', (join) => join.onRef('match_id', '=', 'matches.id').on('is_main', '=', true))
    .distinctOn([sql.ref('playedAt'), 'matches.name'])
    .select(['matches.id as gameId', 'matches.name', 'score', 'runners', 'result', playedAt.as('playedAt')])
    .where(eb('finished_at', 'is not', null).and(isBefore(match)))
    .where(eb.and({ source: match.source, sport_id: match.sport_id }))
    .where(sql<boolean>`${SIDES} @> array[${sql.join(sides)}]::text[] and cardinality(${SIDES}) = 2`)
    // A main market of staff's may be about anything, and a void one tells of no result.
    .where(sql<boolean>`${SIDES} <@ array(select jsonb_array_elements(runners)->>'name')`)
    .where(sql<boolean>`result->'winners' is not null`)
    .orderBy('playedAt', 'desc')
    .orderBy('matches.name')
    .orderBy('matches.id', 'desc')
    .limit(FORM_MATCHES)
    .execute();
  return rows.map(({ runners, result, playedAt, ...past }) => {
    const [first, second] = result && 'winners' in result ? result.winners : [];
    const winner = runners.find(({ selectionId }) => selectionId === first && second === undefined)?.name;
    return {
      ...past,
      playedAt: playedAt.toISOString(),
      winner: sidesIn(past.name).find((side) => side === winner) ?? null,
    };
  });
}

export async function formOf(db: Db, match: MatchRow): Promise<MatchForm> {
  const names = sidesIn(match.name);
  const sides = await Promise.all(
    names.map(async (name) => ({ name, matches: await pastOf(db, match, [name]) })),
  );
  return { sides, meetings: names.length > 0 ? await pastOf(db, match, names) : [] };
}
