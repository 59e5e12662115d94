import { defaultLanguageOf, fallbackLanguageOf, shippedLanguageOf } from '@pavilion/contract';
import type { TextCoverage } from '@pavilion/contract/studio';
import { Progress, Switch } from '@pavilion/ui-kit';
import { Trash2 } from 'lucide-react';
import { type ReactElement, useEffect } from 'react';
import { ActionButton, languageName, Row } from '../../../kit';
import type { Editor } from '../editor';
import { BackTo, Section } from '../fields';
import { setOffered, setTextFiles } from './language-edits';
import { LanguageFile } from './language-file';
import { TextList } from './text-list';
import { countOfTexts, coverageText } from './wording';

interface LanguageViewProps {
  editor: Editor;
  language: string;
  coverage: TextCoverage | undefined;
  onClose: () => void;
}

export function LanguageView({ editor, language, coverage, onClose }: LanguageViewProps): ReactElement {
  const { brand, draft, show } = editor;
  const name = languageName(language);
  const isOffered = brand.languages.includes(language);
  const isDefault = language === defaultLanguageOf(brand);
  const isShipped = shippedLanguageOf(language) === language;
  const hasTexts = brand.texts?.[language] !== undefined;
  const isSaved = draft.definition.languages.includes(language);
  useEffect(() => (isSaved ? show({ language }) : undefined), [show, language, isSaved]);

  function hint(): string | undefined {
    if (isDefault) return 'This is the default language. Choose another before you switch it off.';
    return isShipped || hasTexts ? undefined : 'First upload its file, or write some texts below.';
  }

  // A translation starts with the file, and a rewording with a search.
  const file = (
    <Section
      editor={editor}
      title="All texts as one file"
      description={`A gettext PO file, which Poedit, Weblate and translation agencies read. Where a text is missing, players read it in ${languageName(fallbackLanguageOf(brand, language))}.`}
      fields={['texts']}
    >
      <LanguageFile editor={editor} language={language} />
    </Section>
  );

  return (
    <>
      <Section
        editor={editor}
        title={name}
        fields={['languages']}
        action={<BackTo label="All languages" onClick={onClose} />}
      >
        <Switch
          label="Offered to players"
          hint={editor.problemAt('languages') ?? hint()}
          checked={isOffered}
          disabled={isOffered ? isDefault : !isShipped && !hasTexts}
          onChange={({ target }) => setOffered(editor, language, target.checked)}
        />
        {coverage && !shippedLanguageOf(language) && (
          <Progress
            label="Translated"
            value={coverage.total - coverage.missing}
            max={coverage.total}
            valueText={coverageText(language, coverage)}
          />
        )}
      </Section>
      {!shippedLanguageOf(language) && file}
      <Section
        editor={editor}
        title="Reword a text"
        description="A text is saved when you leave it, or press Enter."
        fields={['texts']}
      >
        <TextList editor={editor} language={language} />
        {hasTexts && (isShipped || !isOffered) && (
          <Row>
            <ActionButton
              label={`Remove all your ${name} texts`}
              variant="ghost"
              size="sm"
              icon={<Trash2 />}
              question={`Remove ${coverage ? countOfTexts(coverage.own) : 'your texts'} in ${name}?`}
              description="Download the file first if you may want them again."
              done="Texts removed"
              run={async () => setTextFiles(editor, language, {})}
            />
          </Row>
        )}
      </Section>
      {shippedLanguageOf(language) && file}
    </>
  );
}
