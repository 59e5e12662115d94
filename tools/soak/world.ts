import { DAY_MS } from '@pavilion/contract';
import type { OfferSettings } from '@pavilion/contract/bonus';
import type { Match } from '@pavilion/contract/matches';
import { ADMIN_PASSWORD, type Call, type Chance, formCall, jsonCall, seededChance } from '@pavilion/stack';
import type { Caller } from './caller';
import { BONUS_CENTS, BONUS_PARTS, emptyJournal, FANCY, type Journal, type Market } from './model';

const ODDS_HUNDREDTHS = [133, 150, 200, 254, 335, 510];

export const BONUS_CODES = { casino: 'SOAKCASINO', sports: 'SOAKSPORTS' };

export const DOCUMENT = new Blob([
  '%PDF-1.4\n1 0 obj <</Type /Catalog /Pages 2 0 R>> endobj\n2 0 obj <</Type /Pages /Kids [3 0 R] /Count 1>> endobj\n3 0 obj <</Type /Page /Parent 2 0 R /MediaBox [0 0 200 200]>> endobj\ntrailer <</Root 1 0 R>>\n%%EOF',
]);

export interface Player {
  readonly name: string;
  readonly headers: Call['headers'];
  readonly chance: Chance;
  readonly journal: Journal;
}

export interface World {
  readonly caller: Caller;
  readonly staff: Call['headers'];
  /** The ones that players bet on now. */
  readonly markets: Market[];
  /** Paid, and not being resettled at this moment. */
  readonly settled: Market[];
  readonly problems: string[];
}

export async function signInStaff(caller: Caller): Promise<Call['headers']> {
  const { token } = await caller.data<{ token: string }>(
    jsonCall('/admin/login', { username: 'admin', password: ADMIN_PASSWORD }),
  );
  const staff = { authorization: token };
  await caller.data(
    jsonCall('/admin/brands/aurora/settings', { otpRequired: false, emailRequired: false }, staff),
  );
  return staff;
}

/** One offer for each product, which a player may claim again and again. */
export async function addOffers({ caller, staff }: World): Promise<void> {
  for (const product of ['casino', 'sports'] as const) {
    const offer: OfferSettings = {
      ...{ name: product, translatedNames: {}, code: BONUS_CODES[product], type: 'code', product },
      ...{ amount: BONUS_CENTS / 100, percent: null, cap: null, minDeposit: null, period: null },
      ...{ rollover: 6, parts: BONUS_PARTS, weights: {}, minOdds: null, maxStake: null, days: 30 },
      ...{ startsAt: null, endsAt: null, audience: 'everyone', claimsPerPlayer: 10_000, maxClaims: null },
      isEnabled: true,
    };
    await caller.data(jsonCall('/admin/offers', { ...offer, brandId: 'aurora' }, staff));
  }
}

export async function openMarket(
  { caller, staff }: World,
  chance: Chance,
  { kind, isInPlay }: Pick<Market, 'kind' | 'isInPlay'>,
): Promise<Market> {
  const admin = (path: string, body: object): Promise<Match> =>
    caller.data(jsonCall(`/admin/${path}`, body, staff));
  const { gameId, markets } = await admin('matches', {
    sportId: 4,
    name: 'North v South',
    startsAt: new Date(Date.now() + DAY_MS).toISOString(),
    markets: [{ kind, name: kind, ...(kind === 'match_odds' && { runners: ['North', 'South'] }) }],
  });
  const [{ marketId, runners }] = markets as [Match['markets'][number]];
  if (kind === 'fancy') await admin(`markets/${marketId}/quote`, { no: FANCY.lay, yes: FANCY.back });
  if (isInPlay) await admin(`matches/${gameId}/start`, {});
  return {
    marketId,
    kind,
    isInPlay,
    selectionIds: runners.map(({ selectionId }) => selectionId),
    oddsHundredths: chance.pick(ODDS_HUNDREDTHS),
    results: [],
  };
}

/** Registered and verified, with no money: all that they get comes through deposits. */
export async function enrol({ caller, staff }: World, seed: string, number: number): Promise<Player> {
  const name = `player ${number}`;
  const form = {
    name,
    username: name,
    password: 'Soak-test-1!',
    typeId: 3,
    mobile: String(9_800_000_000 + number),
    country_code: '91',
  };
  const headers = {
    authorization: (await caller.data<{ token: string }>(jsonCall('/register', form))).token,
  };
  const documents = {
    fullName: 'Sample Player',
    dateOfBirth: '1990-01-01',
    documentNumber: `S${1_000_000 + number}`,
    address: '1 Sample Street, Sample Town',
    identityFront: DOCUMENT,
    identityBack: DOCUMENT,
    addressProof: DOCUMENT,
  };
  const { request } = await caller.data<{ request: { id: number } }>(
    await formCall('/kyc', documents, headers),
  );
  await caller.data(jsonCall(`/admin/kyc/${request.id}/approve`, {}, staff));
  return { name, headers, chance: seededChance(`${seed}:${name}`), journal: emptyJournal() };
}
