import {
  contrastReport,
  roleColours,
  THEME_MODES,
  type BrandTheme,
  type ContrastFigure,
} from '@pavilion/theme';
import { useMemo, type ReactElement } from 'react';
import { ContrastSample } from './contrast-sample';
import styles from './contrast.module.css';
import { weakestPairings } from './weakest-pairings';

const SHOWN: [foreground: ContrastFigure['foreground'], label: string][] = [
  ['text', 'Text'],
  ['text-muted', 'Quiet text'],
  ['accent-text', 'Links'],
  ['on-accent', 'Button label'],
  ['accent', 'Button on the page'],
  ['on-price', 'Prices'],
];

/** The contrast of what matters most, in both themes. It fits a narrow panel. */
export function ContrastFigures({ theme }: { theme: BrandTheme }): ReactElement {
  const modes = useMemo(
    () =>
      THEME_MODES.map((mode) => ({
        mode,
        figures: contrastReport(theme, mode),
        colours: roleColours(theme, mode),
      })),
    [theme],
  );
  const all = modes.flatMap(({ figures }) => figures);
  const met = all.filter(({ ratio, required }) => ratio >= required);
  return (
    <table className={styles.figures}>
      <caption>
        {met.length} of {all.length} colour pairings meet WCAG AA, which asks 4.5 of text and 3 of a button’s
        edge. Each figure is that colour’s weakest.
      </caption>
      <thead>
        <tr>
          <th scope="col">Contrast</th>
          <th scope="col">Dark</th>
          <th scope="col">Light</th>
        </tr>
      </thead>
      <tbody>
        {SHOWN.map(([foreground, label]) => (
          <tr key={foreground}>
            <th scope="row">{label}</th>
            {modes.flatMap(({ mode, figures, colours }) =>
              weakestPairings(figures.filter((figure) => figure.foreground === foreground)).map((figure) => (
                <td key={mode}>
                  <ContrastSample figure={figure} colours={colours} /> {figure.ratio.toFixed(1)}
                </td>
              )),
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
