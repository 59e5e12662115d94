import { FONT_IDS } from '@pavilion/contract';
import { MAX_FONT_BYTES } from '@pavilion/contract/studio';
import { familyOf, fontName, isUploaded, type FontChoice, type UploadedFont } from '@pavilion/theme';
import { useId, type ReactElement } from 'react';
import styles from './controls.module.css';
import { FileButton } from './file-button';

interface FontPickerProps {
  label: string;
  value: FontChoice | undefined;
  uploaded: UploadedFont[];
  /** Names the choice of no font. */
  noneLabel?: string;
  hint?: string;
  error?: string;
  onChange: (font: FontChoice | undefined) => void;
  upload?: { label: string; send: (file: File) => Promise<UploadedFont> };
}

const keyOf = (font: FontChoice | undefined): string => (isUploaded(font) ? font.url : (font ?? ''));

/** Each font's name is set in that font. */
export function FontPicker(props: FontPickerProps): ReactElement {
  const { label, value, uploaded, noneLabel, hint, error, onChange, upload } = props;
  const name = useId();
  const fonts = [...(noneLabel ? [undefined] : []), ...FONT_IDS, ...uploaded];
  return (
    <fieldset className={styles.group}>
      <legend className={styles.label}>{label}</legend>
      <div className={styles.fonts}>
        {fonts.map((font) => (
          <label
            key={keyOf(font)}
            className={styles.font}
            style={{ fontFamily: font && `${familyOf(font)},sans-serif` }}
          >
            <input
              type="radio"
              name={name}
              checked={keyOf(font) === keyOf(value)}
              onChange={() => onChange(font)}
            />
            {font ? fontName(font) : noneLabel}
            {isUploaded(font) && <span className={styles.hint}>uploaded</span>}
          </label>
        ))}
      </div>
      {error ? (
        <p className={styles.error} role="alert">
          {error}
        </p>
      ) : (
        hint && <p className={styles.hint}>{hint}</p>
      )}
      {upload && (
        <FileButton
          label={upload.label}
          accept=".woff2,font/woff2"
          onFile={async (file) => {
            if (file.size > MAX_FONT_BYTES)
              throw new Error(`A font can be ${MAX_FONT_BYTES / 1e6} MB at most.`);
            onChange(await upload.send(file));
          }}
        />
      )}
    </fieldset>
  );
}
