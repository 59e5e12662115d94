import { type ArticleId, defaultLanguageOf, LEGAL_PAGES } from '@pavilion/contract';
import { Notice, SelectField } from '@pavilion/ui-kit';
import { type ReactElement, useEffect, useState } from 'react';
import { languageName } from '../../../kit';
import type { Editor } from '../editor';
import { BackTo, Section } from '../fields';
import { PAGE_NAMES } from './page-names';
import type { PageSaver } from './page-saver';
import { PageVersion } from './page-version';

interface PageViewProps {
  editor: Editor;
  saver: PageSaver;
  article: ArticleId;
  onClose: () => void;
}

export function PageView({ editor, saver, article, onClose }: PageViewProps): ReactElement {
  const { brand, draft, show } = editor;
  const written = Object.keys(brand.pages?.[article] ?? {});
  const unsaved = Object.values(saver.state()).flatMap((typed) =>
    typed.article === article ? typed.language : [],
  );
  const languages = [...new Set([defaultLanguageOf(brand), ...brand.languages, ...written, ...unsaved])];
  const [language, setLanguage] = useState(
    unsaved[0] ?? languages.find((each) => written.includes(each)) ?? defaultLanguageOf(brand),
  );
  useEffect(() => show({ path: `/${article}`, language }), [show, article, language]);

  const legalPage = LEGAL_PAGES.find((page) => page === article);
  const isStillTemplate =
    legalPage && draft.definition.pages?.[article] && !draft.definition.ownLegalPages?.includes(legalPage);

  return (
    <Section
      editor={editor}
      title={PAGE_NAMES[article]}
      fields={['pages']}
      action={<BackTo label="All pages" onClick={onClose} />}
    >
      {languages.length > 1 && (
        <SelectField
          label="Language"
          value={language}
          options={languages.map((each) => ({
            value: each,
            label: `${languageName(each)}${written.includes(each) ? ' (written)' : ''}`,
          }))}
          onChange={({ target }) => setLanguage(target.value)}
        />
      )}
      <PageVersion key={language} editor={editor} saver={saver} place={{ article, language }} />
      {isStillTemplate && brand.moneyMode === 'real' && (
        <Notice tone="warning">
          Real money needs your own words here. One of this page’s versions is blank, or only our template.
        </Notice>
      )}
    </Section>
  );
}
