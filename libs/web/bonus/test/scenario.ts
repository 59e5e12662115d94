import type { BonusClaim, BonusOffer, BonusPart, BonusTerms } from '@pavilion/contract/bonus';
import type { ApiHandlers, Scenario } from '@pavilion/testing-web';
import { bonusFeature } from '../src';

const WEEK_MS = 7 * 86_400_000;

const terms: BonusTerms = {
  name: 'Starter bonus',
  translatedNames: { fr: 'Bonus découverte' },
  code: 'STARTER',
  type: 'welcome',
  product: 'casino',
  amount: 60,
  percent: null,
  cap: null,
  minDeposit: null,
  period: null,
  rollover: 2,
  parts: 3,
  weights: { roulette: 50, blackjack: 10 },
  minOdds: 1.5,
  maxStake: 500,
  days: 7,
};

const starter: BonusOffer = {
  ...terms,
  startsAt: null,
  endsAt: null,
  audience: 'everyone',
  claimsPerPlayer: 1,
  revision: 3,
  claimable: 60,
  refusal: null,
};
const onDeposit = {
  ...starter,
  translatedNames: {},
  amount: null,
  claimable: null,
  cap: 1000,
  minDeposit: 100,
  rollover: 8,
};

const offers: BonusOffer[] = [
  starter,
  { ...onDeposit, name: 'Welcome bonus', code: 'WELCOME', percent: 100, audience: 'new' },
  {
    ...onDeposit,
    name: 'Reload bonus',
    code: 'RELOAD',
    type: 'reload',
    product: 'sports',
    percent: 25,
    weights: {},
    endsAt: '2030-06-30T18:00:00Z',
  },
  {
    ...onDeposit,
    name: 'Weekly cashback',
    code: 'CASHBACK',
    type: 'cashback',
    percent: 10,
    minDeposit: null,
    period: 'week',
    rollover: 0,
    parts: 1,
    claimsPerPlayer: null,
  },
];

export const active: BonusClaim = {
  id: 7,
  name: terms.name,
  code: terms.code,
  type: terms.type,
  amount: 60,
  parts: 3,
  expires: new Date(Date.now() + WEEK_MS).toISOString(),
  rolloverAmount: 120,
  status: 'active',
  activated: true,
  staked: 65,
  leftToStake: 55,
  partsReleased: 1,
  released: 20,
  locked: 40,
  forfeited: 0,
  claimedAt: new Date().toISOString(),
  endedAt: null,
  terms,
};

const parts: BonusPart[] = [40, 25, 0].map((staked, index) => ({
  number: index + 1,
  amount: 20,
  rolloverAmount: 40,
  staked,
  status: index === 0 ? 'released' : 'locked',
}));

export const scenarioWith = (api: ApiHandlers = {}, scenario: Scenario = {}): Scenario => ({
  features: [bonusFeature],
  signedIn: true,
  ...scenario,
  api: {
    'GET /promotions': { items: offers, loyaltyRateBps: 20 },
    'GET /bonus/offers': { items: offers, loyaltyRateBps: 20, isOnBreak: false },
    'GET /bonus/offers/STARTER': starter,
    'GET /bonus/claims': { items: [active], nextCursor: null },
    'GET /bonus/claims/stats': { claims: 1, totalClaimed: 60, totalReleased: 20, active },
    'GET /bonus/claims/parts': { claim: active, items: parts },
    'GET /loyalty': { points: 248.4, value: 2.48, rateBps: 20, exchangeRateBps: 20, isOnBreak: false },
    ...api,
  },
});
