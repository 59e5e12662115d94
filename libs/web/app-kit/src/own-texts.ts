import { type Language, shippedLanguageOf, type Wording } from '@pavilion/contract';
import type { i18n } from 'i18next';

/** Reads one of the JSON files that a brand's definition names. */
export type ReadFile = (address: string) => Promise<unknown>;

export const fetchJson: ReadFile = async (address) => {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} answered ${response.status}.`);
  return response.json();
};

const isGroup = (value: unknown): value is Record<string, unknown> => Object(value) === value;

/** The brand's texts in place of ours. Anything in its file that is not a text is ignored. */
export function layOver(ours: unknown, theirs: unknown): unknown {
  if (typeof theirs === 'string') return isGroup(ours) ? ours : theirs;
  if (!isGroup(theirs) || typeof ours === 'string') return ours;
  const group = isGroup(ours) ? ours : {};
  const laid = Object.entries(theirs).map(([key, value]) => [key, layOver(group[key], value)]);
  return { ...group, ...Object.fromEntries(laid) };
}

/** The language in which a library adds the texts that come with its code. */
export const shippedLanguageIn = ({ languages }: i18n): Language =>
  languages.map(shippedLanguageOf).find(Boolean) ?? 'en';

/** The brand's words for a text of ours, unless ours is in a language nearer to the player's. */
export function wordedByBrand(i18n: i18n, wording: Wording | undefined, ns: string, key: string): string {
  const language = i18n.languages.find((each) => wording?.[each] ?? i18n.getResource(each, ns, key));
  return wording?.[language ?? ''] ?? i18n.t(key, { ns });
}

/** One of our own games. The names stand in the contract, since the server searches by them. */
export function gameLabel(i18n: i18n, id: string, nameIn: (language: Language) => string): string {
  const language = shippedLanguageIn(i18n);
  const key = `labels:games.${id}`;
  i18n.addResourceBundle(language, 'labels', { games: { [id]: nameIn(language) } }, true);
  return i18n.t(key);
}
