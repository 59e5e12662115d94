import { type BrandTheme, COLOUR_FIELDS, FONT_FIELDS } from '@pavilion/theme';
import { ContrastFigures, ThemeControls, TokenFiles } from '@pavilion/theme-editor';
import type { ReactElement } from 'react';
import { usePost } from '../../../kit';
import type { Editor } from '../editor';
import { Section } from '../fields';
import { LogoSection } from './logo-section';
import { PicturesSection } from './pictures-section';

export function LookTab({ editor }: { editor: Editor }): ReactElement {
  const { draft, brand, set, problemAt } = editor;
  const post = usePost('/admin/brands/:brandId/fonts');
  const themeProps = {
    onChange: (theme: BrandTheme) => set('theme', theme),
    onUploadFont: (font: File) => post({ params: { brandId: draft.id }, body: { font } }),
  };
  const errors = Object.fromEntries(
    [...COLOUR_FIELDS, ...FONT_FIELDS].map((part) => [part, problemAt(`theme.${part}`)]),
  );
  return (
    <>
      <Section editor={editor} title="Colours and type" fields={['theme']}>
        <ThemeControls theme={brand.theme} errors={errors} {...themeProps} />
      </Section>
      <LogoSection editor={editor} />
      <PicturesSection editor={editor} />
      <Section
        editor={editor}
        title="Readability"
        description="Your colours are shifted as far as it takes to keep text readable."
        fields={[]}
      >
        <ContrastFigures theme={brand.theme} />
      </Section>
      <Section
        editor={editor}
        title="Design tokens"
        description="For a designer’s tools, and back."
        fields={['theme']}
      >
        <TokenFiles brand={brand} {...themeProps} />
      </Section>
    </>
  );
}
