import type { BrandDefinition } from '@pavilion/contract';
import { DEMO_BALANCE } from '@pavilion/contract/accounts';
import type { Transaction } from '@pavilion/database';
import { cashOf, house } from '@pavilion/ledger';
import { wholeUnits } from '@pavilion/money';
import type { PlayerAccounts } from '@pavilion/ports';
import type { Context } from './context';
import { sealValues } from './requests';
import { tablesOf } from './tables';

export const SAMPLE_USERNAME = 'sample';
/** No country has the code 999, so no text message can reach anyone and no visitor can own the number. */
const ACCOUNT = { username: SAMPLE_USERNAME, name: 'Sam Sample', phone: '+9990000000' };
const VALUES = { fullName: ACCOUNT.name, dateOfBirth: '1990-01-01' };
const PASSWORD_LABEL = 'sample password';

export type SampleAccounts = Pick<PlayerAccounts, 'addAccount' | 'hasPassword'>;

export interface SamplePlayers {
  password: string;
  /** Where that password opens the sample player. Somebody may have changed it, or taken the name first. */
  brandIds: string[];
}

async function verifyAndFund(
  { clock, vault, ledger }: Context,
  tx: Transaction,
  brand: BrandDefinition,
  playerId: number,
): Promise<void> {
  const { id: brandId, currency, moneyMode } = brand;
  await tablesOf(tx.db)
    .insertInto('kyc_requests')
    .values({
      player_id: playerId,
      brand_id: brandId,
      status: 'approved',
      sealed_values: sealValues(vault, playerId, VALUES),
      files: '{}',
      created_at: clock.date(),
      decided_at: clock.date(),
    })
    .execute();
  const amount = wholeUnits(DEMO_BALANCE);
  const postings = [{ source: house(`play-money:${brandId}`), destination: cashOf(playerId), amount }];
  const entry = { key: `sample:${playerId}`, kind: 'demo_credit', comment: 'Demo play money', postings };
  await ledger.withWallets(tx, { playerIds: [playerId] }, (wallets) =>
    wallets.post([{ ...entry, currency, moneyMode }]),
  );
}

/** Gives each play-money brand its sample player. The password is kept, sealed, so that every start can print it. */
export async function ensureSamplePlayers(
  context: Context,
  accounts: SampleAccounts,
): Promise<SamplePlayers> {
  const { database, brands, vault, random } = context;
  const known = await tablesOf(database.db).selectFrom('sample_players').selectAll().execute();
  const kept = known.find(({ sealed_password }) => !vault.isLost(sealed_password));
  const password = kept
    ? vault.unsealText(kept.sealed_password, PASSWORD_LABEL)
    : random.bytes(8).toString('hex');

  const add = (brand: BrandDefinition): Promise<boolean> =>
    database.transaction(async (tx) => {
      const playerId = await accounts.addAccount(tx, brand, { ...ACCOUNT, password });
      if (playerId === undefined) return false;
      await verifyAndFund(context, tx, brand, playerId);
      const sealed = vault.sealText(password, PASSWORD_LABEL);
      await tablesOf(tx.db)
        .insertInto('sample_players')
        .values({ brand_id: brand.id, player_id: playerId, sealed_password: sealed })
        .execute();
      return true;
    });

  const brandIds: string[] = [];
  for (const brand of brands.all().filter(({ moneyMode }) => moneyMode === 'play')) {
    const existing = known.find((row) => row.brand_id === brand.id);
    if (await (existing ? accounts.hasPassword(existing.player_id, password) : add(brand)))
      brandIds.push(brand.id);
  }
  return { password, brandIds };
}
