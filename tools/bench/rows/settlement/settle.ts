import { MINOR_PER_UNIT } from '@pavilion/money';
import { dataOf, jsonCall, type OpenMarket, type Postgres } from '@pavilion/stack';
import type { Run } from '../../row';
import { auditBooks, startNode } from '../../scratch';
import { BETS_A_PLAYER, type Installation, settingsFor, STAKE, urlOf } from './installation';
import { betDuring } from './other-bets';

const COPY = 'measured';
const PRACTICE_RESULTS = 4;
const STALL_MS = 1000;
const DEMO_CASH = 10_000n * MINOR_PER_UNIT;

export interface Settled {
  readonly ms: number;
  /** Of the bets that other markets took meanwhile. */
  readonly waitsMs: number[];
}

async function checkPaid(postgres: Postgres, { market, tokens }: Installation): Promise<void> {
  const lost = BigInt(BETS_A_PLAYER * STAKE) * MINOR_PER_UNIT;
  const ofMarket = `market_id = ${market.marketId}`;
  const expected = {
    [`orders where ${ofMarket} and matched = stake and settled_at is not null`]:
      tokens.length * BETS_A_PLAYER,
    [`wallets where cash = ${DEMO_CASH - lost}`]: tokens.length / 2,
    [`wallets where cash > ${DEMO_CASH}`]: tokens.length / 2,
    [`markets where id = ${market.marketId} and settled_at is not null`]: 1,
  };
  for (const [rows, count] of Object.entries(expected)) {
    const found = Number(await postgres.query(`select count(*) from ${rows}`, urlOf(postgres, COPY)));
    if (found !== count) throw new Error(`There are ${found} ${rows}, and not ${count}`);
  }
}

/** Settles the market in a new copy of the installation. The route answers once everyone is paid. */
export async function settleCopy(run: Run, postgres: Postgres, installation: Installation): Promise<Settled> {
  const { database, staff, market, practice } = installation;
  await postgres.program('createdb', '--maintenance-db', postgres.url, '--template', database, COPY);
  const settings = settingsFor(postgres, COPY);
  const node = await startNode(run.cleanUps, settings);
  const decide = (how: string, { marketId }: OpenMarket, result: object): Promise<unknown> =>
    dataOf(node.port, jsonCall(`/admin/markets/${marketId}/${how}`, result, staff));

  await betDuring(node.port, installation, async () => {
    for (let turn = 0; turn < PRACTICE_RESULTS; turn++) {
      const winners = [practice.selectionIds[turn % 2]];
      await (turn === 0
        ? decide('settle', practice, { winners })
        : decide('resettle', practice, { winners, reason: 'Practice' }));
    }
    await decide('resettle', practice, { void: true, reason: 'Practice is over' });
  });
  // Or writing out the copy would fall into some measurements and not others.
  await postgres.query('checkpoint');

  let ms = NaN;
  const waitsMs = await betDuring(node.port, installation, async () => {
    const startedAt = performance.now();
    await decide('settle', market, { winners: [market.selectionIds[0]] });
    ms = performance.now() - startedAt;
  });
  // Killed, so that nothing can be paid after the answer.
  await node.stop('SIGKILL');

  const longest = Math.round(Math.max(...waitsMs));
  if (longest > STALL_MS) throw new Error(`A bet on another market waited ${longest} ms`);
  await checkPaid(postgres, installation);
  auditBooks(settings);
  await postgres.program('dropdb', '--maintenance-db', postgres.url, '--force', COPY);
  return { ms, waitsMs };
}
