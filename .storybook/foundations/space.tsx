import type { ReactElement } from 'react';
import { Section, Sheet } from '../sheet/sheet';
import styles from './foundations.module.css';
import { TokenTable } from './token-table';
import { named, useTokens } from './use-tokens';

const USES = {
  'space-1': 'Within a small control',
  'space-2': 'An icon and its words, or two buttons',
  'space-3': 'Within a field',
  'space-4': 'Within a button, and a card on a phone',
  'space-5': 'Within a card',
  'space-6': 'Within a large button',
  'space-8': 'Above a page’s heading on a desktop',
  target: 'The least that a finger must hit, and the height of a field or a price',
  'control-sm': 'A small button. On a phone it is `--target`',
  'control-md': 'A button. On a phone it is `--target`',
  'header-height': 'The top bar',
  'bottom-nav-height': 'A phone’s bottom navigation',
};

const bar = (width: string): ReactElement => <span className={styles.bar} style={{ width }} />;

export function SpaceSheet(): ReactElement {
  const tokens = useTokens();
  return (
    <Sheet
      title="Space"
      lead="One scale for every gap and padding. What belongs together stands closer than what does not."
    >
      <Section
        title="The scale"
        lead="It follows the brand’s density. A roomy brand spreads out only in a wide window."
      >
        <TokenTable caption="Spaces" tokens={named(tokens, /^--space-/)} sample={bar} uses={USES} />
      </Section>
      <Section title="Heights" lead="Density never shrinks these.">
        <TokenTable
          caption="Heights"
          tokens={named(tokens, /^--(target|control-)|-height$/)}
          sample={bar}
          uses={USES}
        />
      </Section>
    </Sheet>
  );
}
