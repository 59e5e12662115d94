import type { BrandDefinition } from '@pavilion/contract';
import { DEMO_BALANCE, offersDemo, type SignedIn } from '@pavilion/contract/accounts';
import { cashOf, house } from '@pavilion/ledger';
import { wholeUnits } from '@pavilion/money';
import { AppError } from '@pavilion/runtime';
import type { Client } from './client';
import type { Context } from './context';
import { FREE_CALLS_FROM_ADDRESS } from './limits';
import { addPlayer } from './players';
import { openSession } from './sessions';

export async function logInAsGuest(
  context: Context,
  brand: BrandDefinition,
  client: Client,
): Promise<SignedIn> {
  const { database, ledger, rateLimiter, random } = context;
  if (!offersDemo(brand)) throw new AppError('DEMO_UNAVAILABLE');
  await rateLimiter.hit(`demo:${client.network}`, FREE_CALLS_FROM_ADDRESS);

  return database.transaction(async (tx) => {
    // No registered username has a dash, so a guest cannot pass for a player.
    const username = `demo-${random.bytes(4).toString('hex')}`;
    const guest = await addPlayer(context, tx, brand, client, { is_demo: true, name: 'Demo', username });
    if (!guest) throw new Error('A guest has no unique field, yet could not be added');

    const amount = wholeUnits(DEMO_BALANCE);
    const postings = [{ source: house(`play-money:${brand.id}`), destination: cashOf(guest.id), amount }];
    const entry = { key: `demo:${guest.id}`, kind: 'demo_credit', comment: 'Demo play money', postings };
    const { currency, moneyMode } = brand;
    await ledger.withWallets(tx, { playerIds: [guest.id] }, (wallets) =>
      wallets.post([{ ...entry, currency, moneyMode }]),
    );
    return openSession(context, tx, guest, client);
  });
}
