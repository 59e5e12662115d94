import { randomUUID } from 'node:crypto';
import { type Call, getCall, jsonCall } from '@pavilion/stack';
import type { Player, World } from '../world';

/** Resolves with how many operations the server acknowledged. */
export type Action = (world: World, player: Player) => Promise<number>;

export const withKey = ({ headers }: Player): Call['headers'] => ({
  ...headers,
  'idempotency-key': randomUUID(),
});

/** Null when it was refused for a reason that a player could meet. */
export async function ask<Data>(
  world: World,
  player: Player,
  path: string,
  body: object,
): Promise<Data | null> {
  const { status, code, data, text } = await world.caller.keyed<Data>(jsonCall(path, body, withKey(player)));
  if (code === 'INVALID_REQUEST' || status === 401) world.problems.push(`${path} answered ${text}`);
  return status === 200 ? data : null;
}

export const read = <Data>({ caller }: World, { headers }: Player, path: string): Promise<Data> =>
  caller.data(getCall(path, headers));

export function note<Entry>(
  { problems }: World,
  entries: Map<number, Entry>,
  id: number,
  entry: Entry,
): Entry {
  if (entries.has(id)) problems.push(`Two operations were given the id ${id}.`);
  entries.set(id, entry);
  return entry;
}
