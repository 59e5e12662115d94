import { isUploaded, type BrandTheme } from '@pavilion/theme';
import { ContrastFigures, FileButton, ThemeControls, TokenFiles } from '@pavilion/theme-editor';
import { Button, CopyButton, Notice } from '@pavilion/ui-kit';
import { RotateCcw, Save } from 'lucide-react';
import { useMemo, useState, type ReactElement } from 'react';
import { brandById, SIDE_BY_SIDE } from '../brands';
import { keepBrand } from './keep-brand';
import { keepFont } from './kept-fonts';
import { LOADED_ID, loadedBrand } from './loaded-brand';
import styles from './panel.module.css';
import { playedTheme } from './played';
import { saveBrand } from './save-brand';
import { changesOf } from './settings';
import { useShareLink } from './use-share-link';
import { ownBrandOf, usePlayground } from './use-playground';

/** The studio's own controls, over the toolbar's brand. */
export function Panel(): ReactElement {
  const [playground, update] = usePlayground();
  const { brandId, settings, loaded, isIncomplete } = playground;
  const own = ownBrandOf(playground);
  const shown = brandId === LOADED_ID ? loaded : undefined;
  const theme = useMemo(() => playedTheme(own, settings.changes), [own, settings.changes]);
  const link = useShareLink(brandId, { ...settings, changes: shown ? changesOf(theme) : settings.changes });
  const [failure, setFailure] = useState<string>();

  const change = (next: BrandTheme): void =>
    update({ settings: { ...settings, changes: changesOf(next, own.theme) } });
  const reset = (): void =>
    update({
      brandId: brandId === LOADED_ID ? brandById(undefined).id : brandId,
      settings: { changes: {} },
      loaded: undefined,
    });

  async function load(file: File): Promise<void> {
    const key = await keepBrand(file);
    update({ brandId: LOADED_ID, settings: { changes: {}, loaded: key }, loaded: await loadedBrand(key) });
  }

  function save(): void {
    setFailure(undefined);
    saveBrand(shown?.exported ?? own, theme).catch((error: Error) => setFailure(error.message));
  }

  return (
    <div className={styles.panel}>
      <header className={styles.bar}>
        <h1>{brandId === SIDE_BY_SIDE ? `Every brand, with the figures of ${own.name}` : own.name}</h1>
        {loaded && !shown && (
          <Button variant="secondary" size="sm" onClick={() => update({ brandId: LOADED_ID })}>
            Back to {loaded.brand.name}
          </Button>
        )}
        <CopyButton showLabel size="sm" text={link} label="Copy link" copiedLabel="Link copied" />
        <Button variant="secondary" size="sm" icon={<RotateCcw />} onClick={reset}>
          Reset
        </Button>
        <Button size="sm" icon={<Save />} onClick={save}>
          Save for the studio
        </Button>
      </header>
      {failure && <Notice tone="negative">{failure}</Notice>}
      {isIncomplete && (
        <Notice tone="warning">
          This link names a brand or a font that is not in this browser. Ask for the saved file, and load it
          below.
        </Notice>
      )}
      <div className={styles.columns}>
        <ThemeControls theme={theme} onChange={change} onUploadFont={keepFont} />
        <div className={styles.side}>
          <ContrastFigures theme={theme} />
          <TokenFiles
            brand={{ id: (shown?.exported.definition ?? own).id, name: own.name, theme }}
            onChange={change}
            onUploadFont={keepFont}
          />
          <FileButton label="Load an exported brand" accept=".json,application/json" onFile={load} />
          {(shown || [theme.headingFont, theme.textFont].some(isUploaded)) && (
            <p className={styles.note}>
              Uploaded fonts, logos and art stay in this browser. To share them, send the saved file.
            </p>
          )}
        </div>
      </div>
    </div>
  );
}
