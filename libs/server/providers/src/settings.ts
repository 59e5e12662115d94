import { createPrivateKey, createPublicKey, type KeyObject } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { UsageError } from '@pavilion/runtime';
import { z } from 'zod';
import { createHub88, type Hub88 } from './hub88/hub88';
import { isOriginPattern, webUrlOf } from './origins';

const LEAST_KEY_BITS = 2048;
const GAME_ID = /^hub88:[\w.:-]{1,80}$/;

const wordsOf = (text: string): string[] => text.split(/[\s,;]+/).filter(Boolean);

const isHostedPair = ([slug = '', gameId = '', more]: string[]): boolean =>
  /^[a-z0-9-]{1,40}$/i.test(slug) && GAME_ID.test(gameId) && more === undefined;

const origins = (isValid: (word: string) => boolean): z.ZodType<string[], string> =>
  z
    .string()
    .transform((text) => wordsOf(text.toLowerCase()).map((word) => word.replace(/\/$/, '')))
    .refine(
      (words) => words.length > 0 && words.every(isValid),
      'must list origins such as https://games.example.com or https://*.example.com',
    );

/** PEM text, whose line breaks may be written `\n`, or the path of a file that holds it. */
const rsaKey = (kind: string, read: (pem: string) => KeyObject): z.ZodType<KeyObject, string> =>
  z.string().transform((text, check) => {
    let problem = 'must be a PEM key, or the path of a readable file';
    try {
      const source = text.includes('-----BEGIN') ? text.replaceAll('\\n', '\n') : readFileSync(text, 'utf8');
      problem = `must be a ${kind} RSA key of ${LEAST_KEY_BITS} bits or more, in PEM form with no passphrase`;
      const pem = source.slice(Math.max(0, source.indexOf('-----BEGIN')));
      const isRightKind = !pem.includes('ENCRYPTED') && pem.includes('PRIVATE KEY') === (kind === 'private');
      const key = isRightKind ? read(pem) : undefined;
      const bits = key?.asymmetricKeyDetails?.modulusLength ?? 0;
      if (key?.asymmetricKeyType === 'rsa' && bits >= LEAST_KEY_BITS) return key;
    } catch {
      // Told below, without the text, which may be a secret.
    }
    check.addIssue(problem);
    return z.NEVER;
  });

export const PROVIDER_SETTINGS = {
  /** Hub88's API. It needs the operator id, both keys and the frame origins. */
  HUB88_URL: z
    .string()
    .refine((text) => webUrlOf(text) && !/[?#]/.test(text), 'must be an https:// address with no query')
    .transform((text) => text.replace(/\/+$/, ''))
    .optional(),
  /** Your operator number. Each brand's id is sent as `sub_partner_id`. */
  HUB88_OPERATOR_ID: z
    .string()
    .regex(/^\d{1,9}$/, 'must be a whole number')
    .transform(Number)
    .optional(),
  /** Your RSA key, which signs calls to Hub88. */
  HUB88_PRIVATE_KEY: rsaKey('private', createPrivateKey).optional(),
  /** Hub88's RSA key, which checks its calls to the wallet. */
  HUB88_PUBLIC_KEY: rsaKey('public', createPublicKey).optional(),
  /** Where games may load from. `https:` allows any secure host. */
  HUB88_FRAME_ORIGINS: origins((word) => word === 'https:' || isOriginPattern(word)).optional(),
  /** Where the server may fetch thumbnails. Unset, the lobby draws its own tiles. */
  HUB88_IMAGE_ORIGINS: origins(isOriginPattern).optional(),
  /** A test account's currency. Set, Hub88 serves only play-money brands; unset, only real-money ones. */
  HUB88_PLAY_CURRENCY: z
    .string()
    .toUpperCase()
    .regex(/^[A-Z]{3,5}$/, 'must be a currency code such as EUR')
    .optional(),
  /** Games of the catalogue to host as sportsbooks, each under a name. */
  PROVIDER_SPORTSBOOKS: z
    .string()
    .transform((text) => wordsOf(text.replace(/\s*=\s*/g, '=')).map((pair) => pair.split('=')))
    .refine((pairs) => pairs.every(isHostedPair), 'must list pairs such as betby=hub88:GAME_CODE')
    .transform((pairs) => pairs.map(([slug = '', gameId = '']) => ({ slug: slug.toLowerCase(), gameId })))
    .refine(
      (books) => new Set(books.map(({ slug }) => slug)).size === books.length,
      'must give each name once',
    )
    .optional(),
  /** The game shown at `/spmgames`. Unset, that page lists Pavilion's own games. */
  PROVIDER_GAMES_LOBBY: z.string().regex(GAME_ID, 'must be a game such as hub88:GAME_CODE').optional(),
};

export type ProviderSettings = z.output<z.ZodObject<typeof PROVIDER_SETTINGS>>;

/** Null when no setting names a provider. Half an account stops the start. */
export function hub88From(settings: ProviderSettings, launchTimeoutMs?: number): Hub88 | null {
  const names = Object.keys(PROVIDER_SETTINGS) as (keyof ProviderSettings)[];
  const given = names.find((name) => settings[name] !== undefined);
  if (!given) return null;
  const needed = <Name extends keyof ProviderSettings>(name: Name): NonNullable<ProviderSettings[Name]> => {
    const value = settings[name];
    if (value === undefined) throw new UsageError(`${given} is set, so Hub88 needs ${name} too.`);
    return value;
  };
  return createHub88({
    url: needed('HUB88_URL'),
    operatorId: needed('HUB88_OPERATOR_ID'),
    privateKey: needed('HUB88_PRIVATE_KEY'),
    publicKey: needed('HUB88_PUBLIC_KEY'),
    frameOrigins: needed('HUB88_FRAME_ORIGINS'),
    imageOrigins: settings.HUB88_IMAGE_ORIGINS ?? [],
    playCurrency: settings.HUB88_PLAY_CURRENCY,
    launchTimeoutMs,
  });
}
