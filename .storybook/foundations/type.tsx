import type { ReactElement } from 'react';
import { Columns, Section, Sheet } from '../sheet/sheet';
import { Specimen } from '../sheet/specimen';
import { TokenTable } from './token-table';
import { named, pixelsOf, useTokens } from './use-tokens';

const SIZE_USES = {
  'text-2xs': 'The money under a price, and counts',
  'text-xs': 'Hints and errors',
  'text-sm': 'Labels and small buttons',
  'text-md': 'Running text and buttons',
  'text-lg': 'Section headings, and what is typed: iOS zooms in on a smaller field',
  'text-xl': 'Figures that stand out',
  'text-2xl': 'A page’s heading',
  'text-3xl': 'Large figures',
  'text-4xl': 'The landing page’s headline. It grows with the window',
};

const FIGURES = ['1,111.11', '8,000.00', '4,717.41'].map((figure) => <div key={figure}>{figure}</div>);

export function TypeSheet(): ReactElement {
  const tokens = useTokens();
  return (
    <Sheet
      title="Type"
      lead="A brand chooses a font for text and one for headings. Sizes and weights are the same in every brand."
    >
      <Section title="Fonts">
        <TokenTable
          caption="Fonts"
          tokens={named(tokens, /^--font/)}
          sample={(fontFamily) => (
            <span style={{ fontFamily, fontSize: 'var(--text-xl)' }}>Harbour Kings v Mesa, 2.04</span>
          )}
        />
      </Section>
      <Section title="Sizes" lead="They are in rem, so they follow the reader’s own setting.">
        <TokenTable
          caption="Sizes"
          tokens={named(tokens, /^--text-/)}
          uses={SIZE_USES}
          sample={(fontSize, token) => (
            <span style={{ fontSize, whiteSpace: 'nowrap' }}>{pixelsOf(token)} px</span>
          )}
        />
      </Section>
      <Section title="Weights" lead="Running text is 400.">
        <TokenTable
          caption="Weights"
          tokens={named(tokens, /^--weight-/)}
          uses={{
            'weight-medium': 'Labels',
            'weight-semibold': 'Headings and buttons',
            'weight-bold': 'Odds',
          }}
          sample={(fontWeight) => <span style={{ fontWeight, fontSize: 'var(--text-lg)' }}>Place bet</span>}
        />
      </Section>
      <Section title="Figures">
        <Columns>
          <Specimen
            verdict="good"
            text="Tabular figures, which the page has by default. Columns line up, and a moving price stays still."
          >
            <div style={{ fontSize: 'var(--text-xl)', fontVariantNumeric: 'tabular-nums' }}>{FIGURES}</div>
          </Specimen>
          <Specimen verdict="bad" text="Proportional figures are for headings and sentences only.">
            <div style={{ fontSize: 'var(--text-xl)', fontVariantNumeric: 'proportional-nums' }}>
              {FIGURES}
            </div>
          </Specimen>
        </Columns>
      </Section>
    </Sheet>
  );
}
