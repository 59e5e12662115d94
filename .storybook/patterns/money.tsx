import { createFormat, useBrand, useFormat } from '@pavilion/app-kit';
import { LANGUAGES } from '@pavilion/contract';
import { parseTypedAmount, type TypedProblem } from '@pavilion/money';
import { AmountField, Stat } from '@pavilion/ui-kit';
import { useState, type ReactElement } from 'react';
import { Columns, Points, Section, Sheet } from '../sheet/sheet';
import { SheetTable } from '../sheet/sheet-table';
import { Specimen } from '../sheet/specimen';
import styles from './patterns.module.css';

const RULES = [
  'Always two decimals, in tabular figures, and aligned to the end in a column.',
  'Never put a sign or a separator into a text. The language and the brand decide both.',
  'Play money has no sign. The page says that it is play money.',
  'Shorten an amount only under a price, and never a balance, a stake or a return.',
  'Only a return above the stake is a win. A smaller one is told plainly, as in [plinko](casino-games-plinko--loss).',
];

const WORDS = [
  ['**Cash**', 'All of the player’s money, with what open bets hold.'],
  ['**Exposure**', 'What open bets hold: the most that they can lose.'],
  ['**Balance**', 'Cash less exposure: what can be staked or withdrawn now.'],
  ['**Stake**', 'What a backer risks.'],
  ['**Liability**', 'What a layer risks: the stake times the odds less one.'],
  ['**Return**', 'What comes back, with the stake. Without it, it is **profit**.'],
];

const PROBLEMS: Record<TypedProblem, string> = {
  empty: 'Nothing is typed',
  not_a_number: 'Refused: it is not a number',
  too_many_decimals: 'Refused: more than two decimals',
  ambiguous: 'Refused: it could be thousands or decimals',
  other_currency: 'Refused: it is another currency',
};

function TypedAmounts(): ReactElement {
  const { locale, money } = useFormat();
  const [text, setText] = useState('1 000,50');
  const readingOf = (typed: string): string => {
    const read = parseTypedAmount(typed, locale);
    return read.ok ? `Read as ${money(read.amount)}` : PROBLEMS[read.reason];
  };
  const rows = ['1,000.50', '12,5', '1,00,000', '1.000', '1,000', '2.5555', 'ten'].map((typed) => [
    `\`${typed}\``,
    readingOf(typed),
  ]);
  return (
    <>
      <AmountField label="Try an amount" value={text} onValueChange={setText} hint={readingOf(text)} />
      <SheetTable caption="Typed amounts" heads={['Typed', 'In this language']} rows={rows} />
    </>
  );
}

export function MoneySheet(): ReactElement {
  const brand = useBrand();
  const format = useFormat();
  const currencies = [
    [brand.name, brand],
    ['Euros', { currency: 'EUR', digitGrouping: 'standard' }],
    ['Rupees', { currency: 'INR', digitGrouping: 'indian' }],
    ['Tether', { currency: 'USDT', digitGrouping: 'standard' }],
  ] as const;
  const written = currencies.map(([name, rules]) => [
    name,
    ...LANGUAGES.map((language) => createFormat(rules, language).money(1_234_567.5)),
  ]);
  const languages = new Intl.DisplayNames('en', { type: 'language' });
  return (
    <Sheet
      title="Money"
      lead="A player must never have to work out what an amount means. The figures here are written and read by the product’s own code."
    >
      <Section title="Writing an amount" lead="Leave room for the longest of these.">
        <SheetTable
          caption="One amount"
          heads={['Currency', ...LANGUAGES.map((code) => languages.of(code) ?? code)]}
          rows={written}
        />
        <Points of={RULES} />
      </Section>
      <Columns>
        <Specimen verdict="good" text="A gain or a loss has its sign, and the colour only agrees.">
          <div className={styles.stack}>
            <Stat label="Today" value={format.signedMoney(142.5)} tone="positive" />
            <Stat label="This week" value={format.signedMoney(-1260)} tone="negative" />
          </div>
        </Specimen>
        <Specimen
          verdict="bad"
          text="The decimals wander, the loss is rounded, and only its colour says that it is one."
        >
          <div className={styles.stack}>
            <Stat label="Today" value="142.5" tone="positive" />
            <Stat label="This week" value={format.compact(1260)} tone="negative" />
          </div>
        </Specimen>
      </Columns>
      <Section
        title="Reading an amount"
        lead="An [amount field](kit-fields-amount) takes a figure as people type it. What could be read in two ways is refused, and never guessed. Switch the toolbar’s language to see the answers change."
      >
        <TypedAmounts />
      </Section>
      <Section title="Words">
        <SheetTable caption="Words for money" heads={['Say', 'For']} rows={WORDS} />
      </Section>
    </Sheet>
  );
}
