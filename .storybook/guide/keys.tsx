import type { ReactElement } from 'react';
import type { Guide } from '../../libs/web/ui-kit/src/story-support/guide';
import { SheetTable } from '../sheet/sheet-table';
import styles from './component-page.module.css';

export function Keys({ keys }: Pick<Guide, 'keys'>): ReactElement {
  const caps = (names: string): ReactElement[] =>
    names.split(', ').map((name) => (
      <kbd key={name} className={styles.key}>
        {name}
      </kbd>
    ));
  const rows = keys.map(([names, effect]) => [caps(names), effect]);
  return <SheetTable caption="Keyboard" heads={['Key', 'What it does']} rows={rows} />;
}
