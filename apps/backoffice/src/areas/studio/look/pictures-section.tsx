import type { ReactElement } from 'react';
import { PictureField } from '../../../kit';
import type { Editor } from '../editor';
import { FieldGroup, Section } from '../fields';
import { FIELDS } from '../field-names';
import styles from './look.module.css';
import { BackToDrawn, Shown } from './picture-slot';

const PICTURES = [
  {
    field: 'heroArt',
    kind: 'hero',
    shape: 'wide',
    hint: 'Behind the headline. About 1600 × 640, dark, and calm where the words stand.',
  },
  {
    field: 'icon',
    kind: 'icon',
    shape: 'square',
    hint: 'A square, for the browser’s tab and a phone’s home screen.',
  },
  {
    field: 'sharePicture',
    kind: 'share',
    shape: 'wide',
    hint: 'What a link shows in a chat or a post, 1200 × 630. With none, it is made from the hero and the logo.',
  },
] as const;

export function PicturesSection({ editor }: { editor: Editor }): ReactElement {
  const { draft, brand } = editor;
  return (
    <Section
      editor={editor}
      title="Pictures"
      description={
        draft.origin === 'studio' && 'They are drawn from your name and colours, until you upload your own.'
      }
      fields={['heroArt', 'icon', 'sharePicture', 'bannerArt']}
    >
      {PICTURES.map(({ field, kind, shape, hint }) => {
        const { name } = FIELDS[field];
        const src = brand[field];
        return (
          <FieldGroup key={field} label={name}>
            {src && <Shown src={src} alt={`The ${name.toLowerCase()}`} shape={shape} />}
            <PictureField
              hideLabel
              className={styles.upload}
              brandId={draft.id}
              kind={kind}
              label={name}
              hint={hint}
              error={editor.problemAt(field)}
              onUploaded={(url) => {
                editor.set(field, url);
                if (field === 'heroArt') editor.show({ path: '/', audience: 'visitor' });
              }}
            />
            <BackToDrawn editor={editor} field={field} name={name.toLowerCase()} />
          </FieldGroup>
        );
      })}
      {brand.bannerArt.length > 0 && (
        <FieldGroup label={FIELDS.bannerArt.name} hint="Publish banners of your own on the Brands page.">
          <div className={styles.pair}>
            {brand.bannerArt.map((src, index) => (
              <Shown key={index} src={src} alt="" shape="wide" />
            ))}
          </div>
          <BackToDrawn editor={editor} field="bannerArt" name="art" />
        </FieldGroup>
      )}
    </Section>
  );
}
