import { saveFile } from '@pavilion/api-client';
import {
  designTokens,
  importTheme,
  THEME_MODES,
  type BrandTheme,
  type ThemeImport,
  type ThemeMode,
  type UploadedFont,
} from '@pavilion/theme';
import { Button } from '@pavilion/ui-kit';
import { Download, Undo2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import styles from './controls.module.css';
import { FileButton } from './file-button';
import { ImportReport } from './import-report';
import { useThemeChange } from './use-theme-change';

interface TokenFilesProps {
  brand: { id: string; name: string; theme: BrandTheme };
  onChange: (theme: BrandTheme) => void;
  /** As for `ThemeControls`. An exported brand's fonts go through it. */
  onUploadFont?: (file: File) => Promise<UploadedFont>;
}

/** Downloads a brand's design tokens, and imports a theme from tokens or from an exported brand. */
export function TokenFiles({ brand, onChange, onUploadFont }: TokenFilesProps): ReactElement {
  const change = useThemeChange(brand.theme, onChange);
  const [last, setLast] = useState<{ result: ThemeImport; before: BrandTheme }>();

  const download = (mode: ThemeMode): void =>
    saveFile(
      new File([JSON.stringify(designTokens(brand, mode), null, 2)], `${brand.id}.${mode}.tokens.json`),
    );

  async function take(file: File): Promise<void> {
    setLast(undefined);
    const result = await importTheme(
      file,
      brand.theme,
      onUploadFont && (({ name, bytes }) => onUploadFont(new File([bytes], `${name}.woff2`))),
    );
    change(result.fields);
    setLast({ result, before: brand.theme });
  }

  function undo(before: BrandTheme): void {
    onChange(before);
    setLast(undefined);
  }

  return (
    <div className={styles.group}>
      <div className={styles.buttons}>
        {THEME_MODES.map((mode) => (
          <Button key={mode} variant="secondary" size="sm" icon={<Download />} onClick={() => download(mode)}>
            {mode === 'dark' ? 'Dark' : 'Light'} tokens
          </Button>
        ))}
      </div>
      <FileButton label="Import a theme" accept=".json,.tokens,application/json" onFile={take} />
      <p className={styles.hint}>
        From design tokens, a Tokens Studio file, a file that the playground saved, or an exported brand.
      </p>
      {last && (
        <ImportReport
          {...last}
          action={
            <Button variant="secondary" size="sm" icon={<Undo2 />} onClick={() => undo(last.before)}>
              Undo the import
            </Button>
          }
        />
      )}
    </div>
  );
}
