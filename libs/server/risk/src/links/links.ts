import { type Db, rowsOf } from '@pavilion/database';
import type { KnownPlayer } from '@pavilion/ports';
import { poolOf } from '@pavilion/push';
import { type RawBuilder, sql } from 'kysely';
import type { Context } from '../context';
import { type Pair, pairsTable } from '../pairs';
import { type Sign, WEAK_SIGNS } from './signs';

/** More accounts than this at one address are a block of flats, an office or a mobile network. */
const HOUSEHOLD_SIZE = 8;
/** Of those who share a detail, a player is compared with the latest few, which are linked to the earlier ones. */
const COMPARED_PER_DETAIL = 10;

export interface Shared {
  readonly sign: Sign;
  /** For each of the pair in turn, the record that it came from. */
  readonly sourceIds: readonly [number | null, number | null];
}

export interface Link {
  readonly player: KnownPlayer;
  readonly other: KnownPlayer;
  readonly shared: readonly Shared[];
}

const IS_TELLING: RawBuilder<boolean> = sql`own.sign <> 'file' and (own.sign <> all(${WEAK_SIGNS}::text[]) or not exists (
  select from account_marks as crowd where crowd.fingerprint = own.fingerprint offset ${HOUSEHOLD_SIZE}))`;

/** What each pair has in common, in the pairs' order. */
export async function sharedBy(db: Db, pairs: readonly Pair[]): Promise<Shared[][]> {
  const shared = pairs.map((): Shared[] => []);
  if (pairs.length === 0) return shared;
  const rows = await rowsOf(
    db,
    sql<Shared & { place: number }>`
      select distinct on (place, own.sign) place, own.sign, array[own.source_id, other.source_id] as "sourceIds"
      from ${pairsTable(pairs)} join account_marks as own on own.player_id = first_id
        join account_marks as other on other.player_id = second_id and other.fingerprint = own.fingerprint
      where ${IS_TELLING} order by place, own.sign, own.id`,
  );
  for (const { place, ...each } of rows) shared[place]?.push(each);
  return shared;
}

/** The accounts that share something with these players, on brands that share their book. */
export async function linksOf(
  { players, brands }: Context,
  db: Db,
  playerIds: readonly number[],
): Promise<Link[]> {
  if (playerIds.length === 0) return [];
  const rows = await rowsOf(
    db,
    sql<{ pair: Pair }>`
      select distinct array[own.player_id, other.player_id] as pair from account_marks as own, lateral (
        select player_id from account_marks where fingerprint = own.fingerprint and player_id <> own.player_id
        order by id desc limit ${COMPARED_PER_DETAIL}) as other
      where own.player_id = any(${playerIds}::int[]) and ${IS_TELLING} order by 1`,
  );
  const pairs = rows.map(({ pair }) => pair);
  if (pairs.length === 0) return [];
  const known = await players.byIds(db, pairs.flat());
  const shared = await sharedBy(db, pairs);
  const bookOf = ({ brandId }: KnownPlayer): string => {
    const brand = brands.get(brandId);
    return brand ? poolOf(brand) : brandId;
  };
  return pairs.flatMap((pair, place) => {
    const [player, other] = pair.map((id) => known.get(id));
    return player && other && bookOf(player) === bookOf(other)
      ? { player, other, shared: shared[place] ?? [] }
      : [];
  });
}

export const signsIn = (shared: readonly Shared[]): Sign[] => shared.map(({ sign }) => sign);
