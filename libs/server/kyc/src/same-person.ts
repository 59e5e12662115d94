import { anyOf } from '@pavilion/database';
import { asciiDigits } from '@pavilion/money';
import type { Verification } from '@pavilion/ports';
import type { Context } from './context';
import { requestOf, requestsIn } from './requests';

export const wordsOf = (text = ''): string[] =>
  asciiDigits(text)
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, '')
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

/** A second document has another number, and the same name and date of birth. */
export function marksOf({ documentNumber, fullName, dateOfBirth }: Record<string, string>): string[] {
  const number = wordsOf(documentNumber).join('');
  const born = `born ${dateOfBirth} ${wordsOf(fullName).sort().join(' ')}`;
  return number ? [`document ${number}`, born] : [born];
}

export const createSamePerson =
  (context: Context): Verification['samePersonAmong'] =>
  async (db, playerId, otherIds) => {
    if (otherIds.length === 0) return new Set();
    const playerIds = [playerId, ...otherIds];
    const rows = await requestsIn(db).where('player_id', '=', anyOf(playerIds)).execute();
    const marks = (row: (typeof rows)[number]): string[] =>
      context.vault.isLost(row.sealed_values) ? [] : marksOf(requestOf(context, row).values);
    const own = new Set(rows.filter((row) => row.player_id === playerId).flatMap(marks));
    if (own.size === 0) return new Set();
    const doubles = rows.filter(
      (row) => row.player_id !== playerId && marks(row).some((mark) => own.has(mark)),
    );
    return new Set(doubles.map((row) => row.player_id));
  };
