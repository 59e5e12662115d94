import type { ReactElement } from 'react';
import { Sheet } from '../sheet/sheet';
import styles from './foundations.module.css';
import { TokenTable } from './token-table';
import { named, useTokens } from './use-tokens';

const USES = {
  'radius-sm': 'Prices, and the items of a menu',
  'radius-md': 'Buttons and fields',
  'radius-lg': 'Cards, menus and game tiles',
  'radius-xl': 'Sheets and dialogs',
  'radius-full': 'Counts and switches, in every brand',
};

export function CornersSheet(): ReactElement {
  return (
    <Sheet
      title="Corners"
      lead="A brand is sharp, soft or round, and the whole scale follows. What lies inside something takes a smaller step than it."
    >
      <TokenTable
        caption="Corners"
        tokens={named(useTokens(), /^--radius-/)}
        uses={USES}
        sample={(borderRadius) => <span className={styles.box} style={{ borderRadius }} />}
      />
    </Sheet>
  );
}
