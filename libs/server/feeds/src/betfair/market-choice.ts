import type { BetfairApi, MarketFilter } from './betfair-api';

const USUAL_LIMIT = 200;

/** What to subscribe to: the operator's filter, until Betfair says that it is more than the key may follow. */
export class MarketChoice {
  private limit: number | undefined;
  private marketIds: string[] = [];

  constructor(
    private readonly wanted: MarketFilter,
    private readonly api: Pick<BetfairApi, 'soonestMarkets'>,
    /** Our unsettled markets, which may hold bets and so are never given up. */
    private readonly listed: () => Iterable<string>,
  ) {}

  get filter(): MarketFilter {
    return this.limit === undefined ? this.wanted : { marketIds: this.marketIds };
  }

  /** An empty list of ids would ask for every market on Betfair. */
  get isEmpty(): boolean {
    return this.filter.marketIds?.length === 0;
  }

  /** Takes the limit from Betfair's refusal, which ends with it. Undefined if we already kept to that limit. */
  narrow(errorMessage: string): number | undefined {
    const limit = Number(/max\D*(\d+)/i.exec(errorMessage)?.[1]) || USUAL_LIMIT;
    if (limit >= (this.limit ?? Infinity)) return undefined;
    this.marketIds = this.marketIds.slice(0, limit);
    return (this.limit = limit);
  }

  /** Fills the free places with the markets that start soonest. True if that changed the filter. */
  async refresh(): Promise<boolean> {
    if (this.limit === undefined) return false;
    const soonest = await this.api.soonestMarkets(this.wanted, this.limit);
    const chosen = [...new Set([...this.listed(), ...soonest])].slice(0, this.limit);
    if (chosen.every((id) => this.marketIds.includes(id))) return false;
    this.marketIds = chosen;
    return true;
  }
}
