import { ADMIN_PASSWORD, type Call, type Chance, formCall, jsonCall, seededChance } from '@pavilion/stack';
import type { Caller } from './caller';
import { emptyJournal, type Journal, type Market } from './model';

const ODDS_HUNDREDTHS = [133, 150, 200, 254, 335, 510];

export const DOCUMENT = new Blob([
  '%PDF-1.4\n1 0 obj <</Type /Catalog /Pages 2 0 R>> endobj\n2 0 obj <</Type /Pages /Kids [] /Count 0>> endobj\ntrailer <</Root 1 0 R>>\n%%EOF',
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

export async function openMarket({ caller, staff }: World, chance: Chance): Promise<Market> {
  const match = {
    sportId: 4,
    name: 'North v South',
    startsAt: new Date(Date.now() + 86_400_000).toISOString(),
    markets: [{ kind: 'match_odds', name: 'Match Odds', runners: ['North', 'South'] }],
  };
  type Created = { markets: [{ marketId: number; runners: { selectionId: number }[] }] };
  const [{ marketId, runners }] = (await caller.data<Created>(jsonCall('/admin/matches', match, staff)))
    .markets;
  return {
    marketId,
    selectionIds: runners.map(({ selectionId }) => selectionId),
    oddsHundredths: chance.pick(ODDS_HUNDREDTHS),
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
