import { anyOf } from '@pavilion/database';
import type { CashierContext } from '../../context';
import { settingsOf } from '../../gateways/settings';
import { requestsWhere } from '../../requests/lists';
import { unsealDetails } from '../../saved-details';
import type { RequestRow } from '../../tables';

/** For each reference, its deposit that is pending or credited, or else the latest that was neither. */
export async function depositsByReference(
  { platform }: CashierContext,
  references: readonly string[],
  brandIds: readonly string[] | null,
): Promise<Map<string | null, RequestRow>> {
  const rows = await requestsWhere(platform.database.db, { brandIds })
    .selectAll()
    .where('reference', '=', anyOf([...new Set(references)]))
    .orderBy((row) => row('money_mode', '=', 'real'))
    .orderBy((row) => row('status', 'in', ['pending', 'approved']))
    .orderBy('id')
    .execute();
  return new Map(rows.map((row) => [row.reference, row]));
}

/** The case of a TRON address is part of it. A spreadsheet or a wallet changes how a mobile number begins. */
export const addressKey = (address: string): string =>
  /^0x|@/i.test(address) ? address.toLowerCase() : address.replace(/^(?:\+?88)?0?(?=1\d{9}$)/, '');

/**
 * Gives our receiving addresses for a deposit: where its player was told to pay, and where its gateway receives
 * today. With no deposit, those of every gateway of these brands.
 */
export async function receivingAddresses(
  context: CashierContext,
  brandIds: readonly string[] | null,
): Promise<(deposit?: RequestRow) => ReadonlySet<string>> {
  const { platform, brands } = context;
  const current = new Map<string, string>();
  for (const brand of brands.all().filter(({ id }) => brandIds?.includes(id) ?? true))
    for (const { code, account } of await settingsOf(context, platform.database.db, brand))
      current.set(`${brand.id} ${code}`, account);

  const keysOf = (addresses: readonly (string | undefined)[]): Set<string> =>
    new Set(addresses.flatMap((address) => (address ? addressKey(address) : [])));
  const all = keysOf([...current.values()]);
  return (deposit) => {
    if (!deposit) return all;
    const told = unsealDetails(platform, deposit.player_id, deposit.sealed_details).account;
    return keysOf([current.get(`${deposit.brand_id} ${deposit.gateway}`), told]);
  };
}
