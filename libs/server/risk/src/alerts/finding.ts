import { PLAY_CURRENCY } from '@pavilion/contract';
import type { AlertRecord } from '@pavilion/contract/risk';
import { type Amount, amountToNumber, roundToCent } from '@pavilion/money';
import type { BrandDirectory } from '@pavilion/ports';

/** One piece of an alert's evidence. */
export interface Finding {
  /** What it is about, by which its rule knows it again. */
  readonly topic: string;
  /** Players stand in it as `who` writes them, so that no name is stored, and each reader sees only those they may. */
  readonly text: string;
  readonly playerIds: readonly number[];
  readonly records: readonly AlertRecord[];
}

export const who = (playerId: number): string => `{player ${playerId}}`;

export const withNames = (text: string, nameOf: (playerId: number) => string | undefined): string =>
  text.replace(
    /{player (\d+)}/g,
    (_all, id: string, at: number) => nameOf(Number(id)) ?? `${at === 0 ? 'A' : 'a'} player of another brand`,
  );

const lists = new Intl.ListFormat('en-GB');
const figures = new Intl.NumberFormat('en-GB', { minimumFractionDigits: 2 });

export const listed = (items: readonly string[]): string => lists.format(items);

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count} ${count === 1 ? one : many}`;

export type Money = (value: Amount) => string;

export function moneyOf(brands: BrandDirectory, brandId: string): Money {
  const currency = brands.get(brandId)?.currency ?? PLAY_CURRENCY;
  return (value) =>
    figures.format(amountToNumber(roundToCent(value))) + (currency === PLAY_CURRENCY ? '' : ` ${currency}`);
}
