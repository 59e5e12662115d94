import { auditExchange, bettingMigrations, createBetting } from '@pavilion/betting';
import type { Db } from '@pavilion/database';
import type { Identity } from '@pavilion/identity';
import { wholeUnits } from '@pavilion/money';
import { wholeSetting } from '@pavilion/operations';
import type { Neighbours } from '@pavilion/ports';
import { type Core, defineArea } from './area';

type Needs = Neighbours & { readonly identity: Pick<Identity, 'blockedAmong'> };

/** Those of the players whose brand is no longer served. They cannot cancel an order, so none of theirs may match. */
async function unservedAmong(
  { brands, players }: Core,
  db: Db,
  playerIds: readonly number[],
): Promise<number[]> {
  const servedIds = brands.served().map(({ id }) => id);
  if (servedIds.length === brands.all().length) return [];
  const known = await players.byIds(db, playerIds);
  return [...known.values()].filter(({ brandId }) => !servedIds.includes(brandId)).map(({ id }) => id);
}

export const bettingArea = defineArea({
  settings: {
    /** The most that the house may lose in one market and pool, unless staff set a cap for the match. */
    HOUSE_LIABILITY_CAP: wholeSetting(0, 1_000_000_000).default(500_000),
  },
  migrations: bettingMigrations,
  auditors: [auditExchange],
  wire(core, settings, others: () => Needs) {
    const betting = createBetting({
      ...core,
      houseLiabilityCap: wholeUnits(settings.HOUSE_LIABILITY_CAP),
      authenticate: (token, brandId) => others().identity.sessions.authenticate(token, brandId),
      async barredAmong(db, playerIds) {
        const [restricted, blocked, unserved] = await Promise.all([
          others().protection.restrictions.among(db, playerIds),
          others().identity.blockedAmong(db, playerIds),
          unservedAmong(core, db, playerIds),
        ]);
        return [...restricted.keys(), ...blocked, ...unserved];
      },
    });
    return { ...betting, personalData: { bets: betting.allBets }, stop: betting.idle };
  },
});
