import type { SharedGameId } from '@pavilion/contract/casino';
import {
  ANDAR_BAHAR_SIDES,
  andarBaharCardAtMs,
  type AndarBaharDeal,
  andarBaharPayout,
  andarBaharRisk,
  type Chips,
  chipsFromWire,
  type ChipsRisk,
  dealAndarBahar,
  floatsOfLink,
  ROULETTE_SPOTS,
  rouletteNumber,
  roulettePayout,
  rouletteRisk,
  shoeOf,
  type TableView,
} from '@pavilion/fairness';
import type { Amount } from '@pavilion/money';
import type { SharedGame } from './shared/shared-game';

const SPIN_MS = 7000;
const LAST_CARD_MS = 900;

interface TableRules<Result> extends Omit<SharedGame<Result>, 'id' | 'settle'> {
  readonly spots: { has(spot: string): boolean };
  risk(chips: Chips): ChipsRisk;
  payout(chips: Chips, result: Result): Amount;
}

type LiveTable = SharedGame & TableRules<unknown>;

const ROULETTE: TableRules<number> = {
  bettingMs: 20_000,
  pauseMs: 4000,
  spots: ROULETTE_SPOTS,
  decide: (link) => rouletteNumber(floatsOfLink(link)()),
  runningMs: () => SPIN_MS,
  risk: rouletteRisk,
  payout: roulettePayout,
};

const ANDAR_BAHAR: TableRules<AndarBaharDeal> = {
  bettingMs: 12_000,
  pauseMs: 4000,
  spots: new Set<string>(ANDAR_BAHAR_SIDES),
  decide: (link) => dealAndarBahar(shoeOf(floatsOfLink(link))),
  runningMs: ({ cards }) => andarBaharCardAtMs(cards.length - 1) + LAST_CARD_MS,
  risk: andarBaharRisk,
  payout: (chips, { winner }) => andarBaharPayout(chips, winner),
};

const liveTable = (id: SharedGameId, rules: TableRules<unknown>): LiveTable => ({
  ...rules,
  id,
  settle(round, result) {
    const view = round.view as TableView;
    const chips = chipsFromWire(view.chips);
    const { qualifying } = rules.risk(chips);
    return { round, view: { ...view, result }, payout: rules.payout(chips, result), qualifying };
  },
});

export const LIVE_TABLES = {
  'live-roulette': liveTable('live-roulette', ROULETTE),
  'live-roulette-vip': liveTable('live-roulette-vip', ROULETTE),
  'andar-bahar': liveTable('andar-bahar', ANDAR_BAHAR),
  'andar-bahar-vip': liveTable('andar-bahar-vip', ANDAR_BAHAR),
};
