import { defaultLanguageOf, LANGUAGES } from '@pavilion/contract';
import { Badge, SelectField, Switch } from '@pavilion/ui-kit';
import { type ReactElement, useState } from 'react';
import { languageName, useGet } from '../../../kit';
import type { Editor } from '../editor';
import { type Door, Doors, FieldGroup, Section } from '../fields';
import { AddLanguage } from './add-language';
import { setOffered } from './language-edits';
import { LanguageView } from './language-view';
import { useSavedTexts } from './use-saved-texts';
import { coverageText } from './wording';

export function LanguagesTab({ editor }: { editor: Editor }): ReactElement {
  const { brand, set, problemAt } = editor;
  const [open, setOpen] = useState<string>();
  const coverage = useGet('/admin/brands/:brandId/text-coverage', { params: { brandId: editor.draft.id } });
  useSavedTexts(editor, coverage.refetch);
  if (open)
    return (
      <LanguageView
        editor={editor}
        language={open}
        coverage={coverage.data?.[open]}
        onClose={() => setOpen(undefined)}
      />
    );

  const defaultLanguage = defaultLanguageOf(brand);
  const others = [...new Set([...LANGUAGES, ...Object.keys(brand.texts ?? {})])].filter(
    (each) => !brand.languages.includes(each),
  );

  function doorOf(language: string): Door {
    const counts = coverage.data?.[language];
    return {
      name: languageName(language),
      detail: counts ? coverageText(language, counts) : language,
      badge:
        language === defaultLanguage ? (
          <Badge tone="accent">Default</Badge>
        ) : (
          others.includes(language) && <Badge>Not offered</Badge>
        ),
      onOpen: () => setOpen(language),
    };
  }
  function add(language: string): void {
    if (others.includes(language)) setOffered(editor, language, true);
    setOpen(language);
  }
  function chooseDefault(language: string): void {
    set('defaultLanguage', language);
    editor.show({ language });
  }

  return (
    <>
      <Section
        editor={editor}
        title="Languages"
        description="Open one to reword or translate its texts, or to switch it off."
        fields={['languages', 'texts']}
      >
        <FieldGroup label="On this brand" error={problemAt('languages') ?? problemAt('texts')}>
          <Doors doors={[...brand.languages, ...others].map(doorOf)} />
        </FieldGroup>
        <AddLanguage onAdd={add} />
      </Section>
      <Section
        editor={editor}
        title="A first visit"
        description="After that, the browser remembers its language, and the player can choose another."
        fields={['defaultLanguage', 'followsBrowserLanguage']}
      >
        <SelectField
          label="Default language"
          hint="Search engines and shared links see this one."
          value={defaultLanguage}
          error={problemAt('defaultLanguage')}
          options={brand.languages.map((value) => ({ value, label: languageName(value) }))}
          onChange={({ target }) => chooseDefault(target.value)}
        />
        <Switch
          label="Follow the browser’s language"
          hint="If the brand offers it. Otherwise the visit opens in the default language."
          checked={brand.followsBrowserLanguage ?? false}
          onChange={({ target }) => set('followsBrowserLanguage', target.checked)}
        />
      </Section>
    </>
  );
}
