import { plainReference, withoutAccents, wordsIn } from '@pavilion/database';
import { isIP } from 'node:net';
import type { StaffPlayerRow } from '@pavilion/contract/staff';
import { networkOf } from '@pavilion/http';
import { asciiDigits } from '@pavilion/money';
import type { IdentityRecords } from '@pavilion/ports';
import { type Expression, sql } from 'kysely';

/** As the players' index has them. */
const PLAYER_WORDS = sql.raw(wordsIn('username', 'name', 'email'));
const MIN_PHONE_DIGITS = 4;

/** A query of players' ids. */
type Found = Expression<unknown>;

export interface Matches {
  /** By what a row of the list shows. */
  readonly shown: Found;
  readonly unseen: [NonNullable<StaffPlayerRow['foundBy']>, Found][];
}

function byAccount(search: string): Found {
  const ways = [sql`false`];
  const prefixes = search
    .match(/[\p{L}\p{M}\p{N}]+/gu)
    ?.map((word) => `${word}:*`)
    .join(' & ');
  if (prefixes)
    ways.push(
      sql`${PLAYER_WORDS} @@ (
      select to_tsquery('simple', ${sql.raw(withoutAccents('typed'))}) from (select ${prefixes}::text as typed) as given)`,
    );
  if (/^#?\d{1,9}$/.test(search)) ways.push(sql`id = ${Number(search.replace('#', ''))}`);
  // By its end, so that a number is found with or without its country code and trunk zero.
  const digits = /^[\d\s+().-]+$/.test(search)
    ? search.replace('(0)', '').replace(/\D/g, '').replace(/^0+/, '')
    : '';
  if (digits.length >= MIN_PHONE_DIGITS)
    ways.push(sql`reverse(phone) like ${`${[...digits].reverse().join('')}%`}`);
  return sql`select id from players where ${sql.join(ways, sql` or `)}`;
}

/** Whatever its case, spaces, dashes and leading zeros. */
function byReference(search: string): Found {
  const plain =
    search
      .toUpperCase()
      .replace(/[^A-Z0-9]/g, '')
      .replace(/^(0X)?0*/, '') || null;
  const ways = ['reference', 'paid_reference'].map(
    (column) => sql`${sql.ref(column)} is not null and ${sql.raw(plainReference(column))} = ${plain}`,
  );
  return sql`select player_id from payment_requests where ${sql.join(ways, sql` or `)}`;
}

const byNetwork = (address: string): Found => sql`
  select id from players where registered_from = ${address}
  union select player_id from player_addresses where network = ${networkOf(address)}`;

export function matchesOf(typed: string, identities: IdentityRecords): Matches {
  const search = asciiDigits(typed).normalize('NFKC');
  if (isIP(search)) return { shown: sql`select 0`, unseen: [['network', byNetwork(search.toLowerCase())]] };
  return {
    shown: byAccount(search),
    unseen: [
      ['payment', byReference(search)],
      ['identity', identities.selectKnownAs(search)],
    ],
  };
}
