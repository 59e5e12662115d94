import { THEME_MODES } from '@pavilion/theme';
import { TextField } from '@pavilion/ui-kit';
import { type ReactElement, useEffect, useRef } from 'react';
import { PICTURE_FILES, PictureField, UploadField, usePost } from '../../../kit';
import type { Editor } from '../editor';
import { Section } from '../fields';
import styles from './look.module.css';
import { BackToDrawn, Shown } from './picture-slot';

export function LogoSection({ editor }: { editor: Editor }): ReactElement {
  const { draft, brand, set } = editor;
  const post = usePost('/admin/brands/:brandId/logos');
  // The other theme's logo may be replaced while this one uploads.
  const logos = useRef(brand.logos);
  useEffect(() => {
    logos.current = brand.logos;
  });

  async function upload(picture: File): Promise<void> {
    const made = await post({ params: { brandId: draft.id }, body: { picture } });
    set('logos', made.logos);
    if (made.icon && draft.drawnFields.includes('icon')) set('icon', made.icon);
  }

  return (
    <Section editor={editor} title="Name and logo" fields={['name', 'logos']}>
      <TextField
        label="Name"
        value={brand.name}
        disabled={'name' in draft.lockedFields}
        error={editor.problemAt('name')}
        onChange={({ target }) => set('name', target.value)}
      />
      <div className={styles.pair}>
        <Shown src={brand.logos.dark} alt="The logo on a dark ground" shape="onDark" />
        <Shown src={brand.logos.light} alt="The logo on a light ground" shape="onLight" />
      </div>
      <UploadField
        {...PICTURE_FILES}
        className={styles.upload}
        label="Logo"
        hint="One picture is made readable in both themes."
        error={editor.problemAt('logos')}
        upload={upload}
      />
      <details className={styles.more}>
        <summary>A different logo for each theme</summary>
        {THEME_MODES.map((mode) => (
          <PictureField
            key={mode}
            className={styles.upload}
            brandId={draft.id}
            kind="logo"
            label={`Logo for the ${mode} theme`}
            onUploaded={(url) => {
              set('logos', { ...logos.current, [mode]: url });
              editor.show({ mode });
            }}
          />
        ))}
      </details>
      <BackToDrawn editor={editor} field="logos" name="logo" />
    </Section>
  );
}
