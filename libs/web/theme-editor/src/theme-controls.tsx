import {
  DENSITIES,
  hasTabularFigures,
  RADII,
  roleColours,
  type BrandTheme,
  type ColourField as ColourName,
  type UploadedFont,
} from '@pavilion/theme';
import { Segmented } from '@pavilion/ui-kit';
import type { ReactElement } from 'react';
import { AccentShifts } from './accent-shifts';
import { ColourField } from './colour-field';
import styles from './controls.module.css';
import { FIELD_LABELS } from './field-labels';
import { FontPicker } from './font-picker';
import { useThemeChange } from './use-theme-change';
import { useUploadedFonts } from './use-uploaded-fonts';

interface ThemeControlsProps {
  theme: BrandTheme;
  /** Gets only themes that can be shown. A colour that is half typed stays in its field. */
  onChange: (theme: BrandTheme) => void;
  /** Stores a WOFF2 file, or throws an error whose message is shown. Left out, there is no upload. */
  onUploadFont?: (file: File) => Promise<UploadedFont>;
  errors?: Partial<Record<keyof BrandTheme, string>>;
}

const optionsOf = <Value extends string>(values: readonly Value[]): { value: Value; label: string }[] =>
  values.map((value) => ({ value, label: value.charAt(0).toUpperCase() + value.slice(1) }));

/** Edits everything that a brand says about its look: colours, corners, density and fonts. */
export function ThemeControls({
  theme,
  onChange,
  onUploadFont,
  errors = {},
}: ThemeControlsProps): ReactElement {
  const change = useThemeChange(theme, onChange);
  const uploaded = useUploadedFonts(theme);
  const dark = roleColours(theme, 'dark');
  const { radius = 'soft', density = 'regular', headingFont, textFont = 'inter' } = theme;
  const colour = (field: ColourName, hint: ReactElement | string, automatic?: string): ReactElement => (
    <ColourField
      label={FIELD_LABELS[field]}
      value={theme[field]}
      automatic={automatic}
      hint={hint}
      error={errors[field]}
      onChange={(value) => change({ [field]: value })}
    />
  );
  return (
    <div className={styles.controls}>
      <div className={styles.pairs}>
        {colour('accent', <AccentShifts theme={theme} />)}
        {colour('secondary', 'For the art, lightened to show on a dark ground.', dark['art-spark'])}
        {colour('tint', 'Backgrounds take its hue, but not its lightness.', dark['art-mid'])}
        {colour('lightTint', 'The same, for the light theme alone.', roleColours(theme, 'light').border)}
      </div>
      <div className={styles.pairs}>
        <div className={styles.group}>
          <span className={styles.label}>{FIELD_LABELS.radius}</span>
          <Segmented
            block
            label={FIELD_LABELS.radius}
            value={radius}
            options={optionsOf(RADII)}
            onChange={(value) => change({ radius: value })}
          />
        </div>
        <div className={styles.group}>
          <span className={styles.label}>{FIELD_LABELS.density}</span>
          <Segmented
            block
            label={FIELD_LABELS.density}
            value={density}
            options={optionsOf(DENSITIES)}
            onChange={(value) => change({ density: value })}
          />
          {density === 'roomy' && (
            <p className={styles.hint}>Phones and tablets stay regular, so that everything fits.</p>
          )}
        </div>
      </div>
      <FontPicker
        label={FIELD_LABELS.headingFont}
        value={headingFont}
        uploaded={uploaded}
        noneLabel="As the text"
        error={errors.headingFont}
        onChange={(font) => change({ headingFont: font })}
        upload={onUploadFont && { label: 'Upload a heading font (WOFF2)', send: onUploadFont }}
      />
      <FontPicker
        label={FIELD_LABELS.textFont}
        value={textFont}
        uploaded={uploaded}
        hint={hasTabularFigures(textFont) ? undefined : 'Digits are set in Inter, so that prices line up.'}
        error={errors.textFont}
        onChange={(font) => change({ textFont: font })}
        upload={onUploadFont && { label: 'Upload a text font (WOFF2)', send: onUploadFont }}
      />
    </div>
  );
}
