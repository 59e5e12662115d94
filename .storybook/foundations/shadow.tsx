import type { ReactElement } from 'react';
import { Section, Sheet } from '../sheet/sheet';
import styles from './foundations.module.css';
import { TokenTable } from './token-table';
import { named, useTokens } from './use-tokens';

const USES = {
  'shadow-sm': 'What lies on the page: cards and tiles',
  'shadow-md': 'Toasts',
  'shadow-lg': 'What floats: menus and panels',
  'z-sticky': 'What stays in view while the page scrolls',
  'z-header': 'The site’s bars',
  'z-panel': 'Panels, sheets and confirmations',
  'z-menu': 'Menus, which may open from a panel',
  'z-toast': 'Toasts, above everything',
};

export function ShadowSheet(): ReactElement {
  const tokens = useTokens();
  return (
    <Sheet
      title="Shadow"
      lead="A shadow says how far something is above the page. It barely shows in the dark theme, so give what floats a border and a raised surface too."
    >
      <TokenTable
        caption="Shadows"
        tokens={named(tokens, /^--shadow-/)}
        uses={USES}
        sample={(boxShadow) => <span className={styles.box} style={{ boxShadow, border: 0 }} />}
      />
      <Section title="What covers what">
        <TokenTable caption="Stacking order" tokens={named(tokens, /^--z-/)} uses={USES} />
      </Section>
    </Sheet>
  );
}
