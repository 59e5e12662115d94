import type { Market } from '@pavilion/contract/matches';
import type { Alert } from '@pavilion/contract/risk';
import { rowsOf } from '@pavilion/database';
import { amountFromWire } from '@pavilion/money';
import { bet, type Player, type TestServer } from '@pavilion/testing-server';
import { sha256 } from '@pavilion/vault';
import { sql } from 'kysely';

export interface Details {
  brandId?: string;
  email?: string;
  phone?: string;
  fullName?: string;
  dateOfBirth?: string;
  documentNumber?: string;
  address?: string;
  upiId?: string;
  device?: string;
  network?: string;
  funds?: number;
}

export type Resident = Player & { username: string; upiId: string; brandId: string };

let serial = 0;

/** A verified player who shares nothing but what is given. Written as rows, since hashing passwords and redrawing files is slow. */
export async function resident(server: TestServer, details: Details = {}): Promise<Resident> {
  const n = (serial += 1);
  const {
    brandId = 'alpha',
    email = `r${n}@example.org`,
    phone = `+91950${1_000_000 + n}`,
    funds = 50_000,
  } = details;
  const {
    fullName = `Resident ${n}`,
    dateOfBirth = '1990-01-01',
    documentNumber = `D${1e6 + n}`,
    address = `${n} Mill Road, Pune`,
  } = details;
  const [username, token, now] = [`resident${n}`, `token-${n}`, server.clock.date()];
  const { ledger, brands, risk } = server.services;
  const id = await server.database.transaction(async (tx) => {
    const [{ id }] = await rowsOf<any>(
      tx.db,
      sql`insert into players (brand_id, is_demo, name, username, username_key, phone, password_hash, email, registered_from, created_at)
        values (${brandId}, false, ${fullName}, ${username}, ${username}, ${phone}, 'none', ${email}, '127.0.0.1', ${now}) returning id`,
    );
    const sealed = server.pavilion.platform.vault.sealText(
      JSON.stringify({ fullName, dateOfBirth, documentNumber, address }),
      `kyc ${id}`,
    );
    await sql`
      with session as (insert into player_sessions (token_hash, player_id, address, user_agent, created_at, last_seen_at, active_at)
        values (${sha256(token)}, ${id}, '127.0.0.1', 'test', ${now}, ${now}, ${now}))
      insert into kyc_requests (player_id, brand_id, status, sealed_values, files, created_at, decided_at)
      values (${id}, ${brandId}, 'approved', ${sealed}, '{}', ${now}, ${now})`.execute(tx.db);
    const { currency, moneyMode } = brands.directory.get(brandId)!;
    await ledger.openWallet(tx, { playerId: id, brandId, currency, moneyMode });
    return id as number;
  });
  if (funds > 0) await server.credit(id, funds);
  if (details.device || details.network)
    await risk.noteSignIn(id, {
      device: details.device ?? `device ${n}`,
      network: details.network ?? '127.0.0.1',
    });
  return Object.assign(server.visitor(brandId).as(token), {
    id,
    token,
    username,
    brandId,
    upiId: details.upiId ?? `resident${n}@bank`,
  });
}

/** An approved deposit, as the cashier leaves one. */
export async function payIn(server: TestServer, { id, brandId }: Resident, units: number) {
  const [amount, now] = [amountFromWire(units), server.clock.date()];
  await sql`
    insert into payment_requests (kind, status, player_id, brand_id, currency, money_mode, amount, gateway, gateway_currency,
      gateway_amount, rate, reference, created_at, expires_at, decided_at)
    values ('deposit', 'approved', ${id}, ${brandId}, 'PLAY', 'play', ${amount}, 'm_paytm', 'INR', ${amount}, 1, ${`utr${(serial += 1)}`}, ${now}, ${now}, ${now})`.execute(
    server.database.db,
  );
  await server.credit(id, units);
}

export const payOut = (player: Resident, amount: number) =>
  player.ok('post', '/withdrawRequest/dynamic', {
    gateway: 'm_paytm',
    accountName: 'A Resident',
    upiId: player.upiId,
    amount,
  });

/** Answers the backer's receipt. */
export async function trade(
  market: Market,
  runner: number,
  backer: Player,
  layer: Player,
  odds: number,
  stake: number,
) {
  await bet(layer, market, runner, 'lay', odds, stake);
  return bet(backer, market, runner, 'back', odds, stake);
}

/** The open ones, after the timed scan has had its turn. */
export async function alertsOf(
  server: TestServer,
  player: { id: number },
  kind?: Alert['kind'],
): Promise<Alert[]> {
  await server.clock.advance(2000);
  return (
    await (
      await server.staff()
    ).ok('get', `/admin/alerts?playerId=${player.id}${kind ? `&kind=${kind}` : ''}`)
  ).items;
}
