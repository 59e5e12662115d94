import type { ContrastFigure, RoleColours } from '@pavilion/theme';
import type { ReactElement } from 'react';
import styles from './contrast.module.css';

/** In the edited theme's colours, whatever the page around it wears. */
export function ContrastSample({
  figure,
  colours,
}: {
  figure: ContrastFigure;
  colours: RoleColours;
}): ReactElement {
  return (
    <span
      className={styles.sample}
      style={{ background: colours[figure.background], color: colours[figure.foreground] }}
    />
  );
}
