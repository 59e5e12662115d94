import { americanOdds, fractionalOdds, useFormat } from '@pavilion/app-kit';
import { LADDER, type Price, priceToOdds, type Side, stepPrice } from '@pavilion/odds';
import { Button, PriceCell } from '@pavilion/ui-kit';
import { useState, type ReactElement } from 'react';
import { Points, Section, Sheet } from '../sheet/sheet';
import { SheetTable } from '../sheet/sheet-table';
import { Specimen } from '../sheet/specimen';
import styles from './patterns.module.css';

const RULES = [
  'Back is blue and on the left, and lay is pink and on the right, in every brand. Name the columns, since colour alone must not tell them apart.',
  'The best prices meet in the middle, and worse ones fade outwards. A phone shows only the best.',
  'Under the odds stands the money on offer, shortened.',
  'A change flashes, at most once a second, and leaves an arrow for two seconds. It is never announced.',
  'Profit or loss stands under each runner, with a [what-if](sports-market--with-profit-and-what-if) while the slip is open.',
];

const STOPS = [
  [
    '[Suspended](sports-market--suspended)',
    'Something has happened in the match. A label lies over the prices, and the row keeps its height.',
  ],
  ['[Stale](sports-market--stale)', 'The connection is down. The last prices stay, and take no bets.'],
  ['[No offers](sports-market--no-offers)', 'A cell shows a dash, and can be pressed to ask for a price.'],
  ['[Closed](sports-market--closed)', 'Betting is over. The [result](sports-market--won) follows.'],
];

/** The ladder's stretches of equal steps. */
function bandsOfLadder(): { from: Price; to: Price; step: number }[] {
  const bands: ReturnType<typeof bandsOfLadder> = [];
  for (const from of LADDER.slice(0, -1)) {
    const to = stepPrice(from, 1);
    const last = bands.at(-1);
    if (last?.step === to - from) last.to = to;
    else bands.push({ from, to, step: to - from });
  }
  return bands;
}

function Runner(): ReactElement {
  const format = useFormat();
  const [best, setBest] = useState<Price>(204);
  const cell = (side: Side, depth: number): ReactElement => {
    const value = priceToOdds(stepPrice(best, side === 'back' ? -depth : depth + 1));
    const odds = format.odds(value);
    const size = format.compact(1200 - depth * 385);
    return (
      <PriceCell key={side + depth} {...{ side, depth, value, odds, size }} label={`${side} at ${odds}`} />
    );
  };
  return (
    <>
      <div className={styles.market}>
        <span>Back</span>
        <span>Lay</span>
        {[2, 1, 0].map((depth) => cell('back', depth))}
        {[0, 1, 2].map((depth) => cell('lay', depth))}
      </div>
      <div className={styles.row}>
        <Button size="sm" variant="secondary" onClick={() => setBest(stepPrice(best, -1))}>
          Shorten the price
        </Button>
        <Button size="sm" variant="secondary" onClick={() => setBest(stepPrice(best, 1))}>
          Lengthen it
        </Button>
      </div>
    </>
  );
}

export function PricesSheet(): ReactElement {
  const format = useFormat();
  const written = [1.5, 1.83, 2, 12.5, 100].map((odds) =>
    [format.odds, fractionalOdds, americanOdds].map((write) => write(odds)),
  );
  const bands = bandsOfLadder().map(({ from, to, step }) => [
    `${format.odds(priceToOdds(from))} to ${format.odds(priceToOdds(to))}`,
    format.number(priceToOdds(step)),
  ]);
  return (
    <Sheet
      title="Prices"
      lead="To back is to bet that something happens, and to lay is to bet that it does not. A player reads both at a glance, while they move."
    >
      <Section title="One runner’s prices">
        <Specimen text="Six [price cells](kit-data-price-cell). See them in a whole [market](sports-market--open).">
          <Runner />
        </Specimen>
        <Points of={RULES} />
      </Section>
      <Section title="When a price cannot be taken">
        <SheetTable caption="States of a market" heads={['State', 'What the player sees']} rows={STOPS} />
      </Section>
      <Section
        title="Writing odds"
        lead="Each player chooses a format, so leave room for the longest. Fractions are exact, and never rounded to a traditional one."
      >
        <SheetTable caption="Odds formats" heads={['Decimal', 'Fractional', 'American']} rows={written} />
      </Section>
      <Section
        title="The ladder"
        lead={`The exchange has only these ${LADDER.length} prices. Use them in a mock-up: 2.04 exists, and 2.05 does not.`}
      >
        <SheetTable caption="The ladder" heads={['Odds', 'In steps of']} rows={bands} />
      </Section>
    </Sheet>
  );
}
