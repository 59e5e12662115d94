import type { Market } from '@pavilion/contract/matches';
import { nearestPrice } from '@pavilion/odds';
import { type Random, seededRandom } from '@pavilion/runtime';
import { settle, type TestServer } from '@pavilion/testing-server';
import { addOffer } from '@pavilion/testing-server/bonuses';
import { type Details, resident, type Resident, trade } from './town';

interface Fixture {
  market: Market;
  /** The first runner's true chance, which moves. */
  chance: number;
  isOneSided: boolean;
}

interface Placing {
  match?: Fixture;
  runner?: number;
  against?: Resident;
}

const clamp = (chance: number) => Math.min(0.99, Math.max(0.02, chance));

/** A seeded season on staff-made markets. They have no feed and no house, which leaves the rules least to go by. */
export class World {
  readonly matches: Fixture[] = [];
  readonly makers: Resident[] = [];
  /** Everyone made since it was last emptied. */
  readonly made: Resident[] = [];
  private readonly bets: { order: number; place(): Promise<unknown> }[] = [];
  private readonly random: Random;
  private networks = 0;
  private offer?: string;

  constructor(
    readonly server: TestServer,
    seed: string,
  ) {
    this.random = seededRandom(seed);
  }

  between = (min: number, max: number) => min + this.random.int(max - min + 1);
  chance = (share: number) => this.random.int(1e6) < share * 1e6;
  pick = <Item>(items: readonly Item[]) => items[this.random.int(items.length)]!;
  network = () => `203.0.${(this.networks += 1) >> 8}.${this.networks & 255}`;
  market = async () => (await this.server.createMatch()).markets[0]!;

  async player(details?: Details) {
    const player = await resident(this.server, details);
    this.made.push(player);
    return player;
  }

  async claimBonus(player: Resident) {
    this.offer ??= (await addOffer(this.server, { product: 'sports', rollover: 10 })).code;
    await player.ok('post', '/bonus/claims', { code: this.offer });
  }

  /** One in four has a heavy favourite. */
  async open(matches: number, makers: number) {
    for (let each = 0; each < makers; each++) this.makers.push(await this.player({ funds: 2_000_000 }));
    for (let each = 0; each < matches; each++) {
      const isOneSided = each % 4 === 0;
      this.matches.push({
        market: await this.market(),
        isOneSided,
        chance: this.between(...((isOneSided ? [91, 99] : [25, 75]) as [number, number])) / 100,
      });
    }
  }

  async tradedMarket() {
    const market = await this.market();
    for (const odds of [2, 1.98, 2.02]) await trade(market, 0, this.makers[0]!, this.makers[1]!, odds, 20);
    return market;
  }

  /** A back near the true price, at a random point of the season. Prices drift, and now and then jump on news. */
  betAtMarket(
    backer: Resident,
    stake: number,
    { match = this.pick(this.matches), runner = this.between(0, 1), against }: Placing = {},
  ) {
    const place = () => {
      const move = match.isOneSided ? 0 : this.chance(0.03) ? this.between(-20, 20) : this.between(-2, 2);
      match.chance = clamp(match.chance + move / 100);
      const offered = clamp((runner === 0 ? match.chance : 1 - match.chance) + this.between(-10, 15) / 1000);
      return trade(
        match.market,
        runner,
        backer,
        against ?? this.pick(this.makers),
        nearestPrice(1 / offered) / 100,
        stake,
      );
    };
    this.bets.push({ order: this.random.int(1e9), place });
  }

  async play() {
    for (const { place } of this.bets.sort((a, b) => a.order - b.order)) await place();
    await this.server.services.risk.alerts.catchUp();
    for (const { market, chance } of this.matches)
      await settle(await this.server.staff(), market, this.chance(chance) ? 0 : 1);
  }
}
