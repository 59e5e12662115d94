import type { PriceLevel } from '@pavilion/contract/matches';
import type { Side } from '@pavilion/odds';
import type { RunnerChange } from './messages';

const FIELDS = { back: ['atb', 'batb', 'bdatb'], lay: ['atl', 'batl', 'bdatl'] } as const;

const DISPLAYED = { back: 'bdatb', lay: 'bdatl' } as const;

function bestFirst(side: Side, ladder: Map<number, PriceLevel> | undefined): PriceLevel[] {
  const direction = side === 'back' ? -1 : 1;
  return [...(ladder?.values() ?? [])].sort((one, other) => direction * (one.price - other.price));
}

/** One runner's prices, in whichever of the stream's ladders the subscription asked for. */
export class RunnerBook {
  lastTraded: number | null = null;
  /** Keyed by price in a full ladder, and by level in the others. */
  private readonly ladders = new Map<string, Map<number, PriceLevel>>();

  constructor(
    readonly id: number,
    readonly handicap: number,
  ) {}

  get hasLadders(): boolean {
    return this.ladders.size > 0;
  }

  get hasDisplayedLadders(): boolean {
    return this.ladders.has(DISPLAYED.back) || this.ladders.has(DISPLAYED.lay);
  }

  apply(change: RunnerChange): void {
    this.lastTraded = change.ltp ?? this.lastTraded;
    for (const field of [...FIELDS.back, ...FIELDS.lay]) {
      const entries = change[field];
      if (!entries) continue;
      const ladder = this.ladders.get(field) ?? new Map<number, PriceLevel>();
      this.ladders.set(field, ladder);
      for (const entry of entries) {
        const [price, size] = entry.length === 2 ? entry : [entry[1], entry[2]];
        if (size === 0) ladder.delete(entry[0]);
        else ladder.set(entry[0], { price, size });
      }
    }
  }

  /** What can be backed or laid in the deepest ladder that the stream gave, best first. */
  offers(side: Side): PriceLevel[] {
    const ladder = FIELDS[side].map((field) => this.ladders.get(field)).find((levels) => levels?.size);
    return bestFirst(side, ladder);
  }

  /** The same in the one ladder that includes virtual prices. */
  displayed(side: Side): PriceLevel[] {
    return bestFirst(side, this.ladders.get(DISPLAYED[side]));
  }
}
