import { parseColour, roleColours, THEME_MODES, type BrandTheme } from '@pavilion/theme';
import type { ReactElement } from 'react';
import styles from './controls.module.css';

/** Says where the accent had to move to keep its contrast. */
export function AccentShifts({ theme }: { theme: BrandTheme }): ReactElement {
  const shifts = THEME_MODES.map((mode) => ({ mode, colour: roleColours(theme, mode).accent })).filter(
    ({ colour }) => colour !== parseColour(theme.accent),
  );
  if (shifts.length === 0) return <>Buttons have exactly this colour in both themes.</>;
  return (
    <>
      To stay readable, buttons are{' '}
      {shifts.map(({ mode, colour }, index) => (
        <span key={mode}>
          {index > 0 && ' and '}
          <span className={styles.dot} style={{ background: colour }} />
          {colour} in the {mode} theme
        </span>
      ))}
      .
    </>
  );
}
