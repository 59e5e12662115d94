import type { IncomingHttpHeaders } from 'node:http';
import type { BrandDefinition } from '@pavilion/contract';
import type { Platform } from '@pavilion/ports';
import { sha256 } from '@pavilion/vault';
import type { Context } from './context';
import type { ThreadRow } from './tables';
import { changeThread, lockThread } from './threads';

const labelOf = ({ id }: ThreadRow): string => `support thread ${id}`;

const storedKeyOf = ({ vault }: Platform, thread: ThreadRow): string | undefined =>
  thread.sealed_key === null || vault.isLost(thread.sealed_key)
    ? undefined
    : vault.unsealText(thread.sealed_key, labelOf(thread));

export function opensThread(platform: Platform, thread: ThreadRow, key: string): boolean {
  const stored = storedKeyOf(platform, thread);
  // By their hashes, so that the time taken says nothing of the key.
  return stored !== undefined && sha256(stored) === sha256(key);
}

const keyFor = (platform: Platform, threadId: number): Promise<string> =>
  platform.database.transaction(async (tx) => {
    const thread = await lockThread(tx, threadId);
    const key = storedKeyOf(platform, thread) ?? platform.random.token();
    await changeThread(tx.db, threadId, { sealed_key: platform.vault.sealText(key, labelOf(thread)) });
    return key;
  });

/** A sender chooses their own headers and any address to be answered at, so only the brand's own names count. */
export function siteOriginOf(
  { brands }: Context,
  brand: BrandDefinition,
  { origin = '' }: IncomingHttpHeaders,
): string | null {
  if (!/^https?:/.test(origin) || !URL.canParse(origin)) return null;
  const url = new URL(origin);
  const isOwn = url.hostname === 'localhost' || brands.byHostname(url.hostname)?.id === brand.id;
  return isOwn ? url.origin : null;
}

/** A player signs in to read their thread. A visitor's key is in the fragment, which a page does not pass on. */
export async function linkTo(context: Context, brand: BrandDefinition, thread: ThreadRow): Promise<string> {
  const [domain] = brand.domains;
  const origin =
    thread.site_origin ?? (domain ? `https://${domain}` : `http://${brand.id}.localhost:${context.port}`);
  return thread.player_id === null
    ? `${origin}/conversation/${thread.id}#${await keyFor(context.platform, thread.id)}`
    : `${origin}/messages/${thread.id}`;
}
