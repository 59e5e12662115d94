import { type DeviceKind, DEVICES } from '@pavilion/contract';
import { z } from 'zod';
import type { OfferedGame } from '../provider';

const MAX_GAMES = 50_000;

const label = (maxLength: number): z.ZodType<string> =>
  z
    .string()
    .transform((text) => [...text.replace(/[\s\p{Cc}\p{Cs}]+/gu, ' ').trim()].slice(0, maxLength).join(''))
    .pipe(z.string().min(1));

export const PLATFORMS: Record<DeviceKind, string> = { desktop: 'GPL_DESKTOP', mobile: 'GPL_MOBILE' };

/** A restriction that cannot be read makes its game unreadable, and so leaves it out. */
const codes = z
  .array(z.string().trim().toUpperCase())
  .nullish()
  .transform((list) => list ?? []);

const entrySchema = z.object({
  game_code: z.string().regex(/^[\w.:-]{1,80}$/),
  name: label(100),
  product: label(60).catch('Hub88'),
  category: z.string().catch(''),
  enabled: z.boolean().nullish(),
  blocked_countries: codes,
  platforms: codes,
  url_thumb: z
    .string()
    .regex(/^[ -~]{1,1000}$/)
    .nullable()
    .catch(null),
});

/** Hub88's categories are free text. The first match wins. */
const CATEGORIES: readonly [RegExp, OfferedGame['category']][] = [
  [/sports? ?(book|betting)/i, 'sportsbook'],
  [/\blive|game ?show/i, 'live'],
  [/slot/i, 'slot'],
  [/table|roulette|blackjack|baccarat|poker|card|sic ?bo/i, 'table'],
];

/** Leaves out games that are switched off or unreadable. A list with nothing readable in it is a failure. */
export function readGameList(json: unknown): OfferedGame[] {
  if (!Array.isArray(json)) throw new Error('the reply is not a list of games');
  if (json.length > MAX_GAMES) throw new Error(`the list has more than ${MAX_GAMES} games`);
  const entries = json.flatMap((entry) => entrySchema.safeParse(entry).data ?? []);
  if (entries.length === 0 && json.length > 0)
    throw new Error('no game in the list has a game_code and a name');
  return entries
    .filter(({ enabled }) => enabled !== false)
    .map(({ game_code, name, product, category, url_thumb, blocked_countries, platforms }) => ({
      code: game_code,
      name,
      studio: product,
      category: CATEGORIES.find(([pattern]) => pattern.test(category))?.[1] ?? 'other',
      isVip: /\b(vip|high (limit|roller))\b/i.test(name),
      thumbnailUrl: url_thumb,
      blockedCountries: blocked_countries.filter((code) => /^[A-Z]{2}$/.test(code)),
      devices: DEVICES.filter((device) => platforms.length === 0 || platforms.includes(PLATFORMS[device])),
    }));
}
