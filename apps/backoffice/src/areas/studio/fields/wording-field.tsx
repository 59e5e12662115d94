import { defaultLanguageOf, type Wording } from '@pavilion/contract';
import { TextArea, TextField } from '@pavilion/ui-kit';
import type { ChangeEvent, ReactElement, ReactNode } from 'react';
import { languageName } from '../../../kit';
import type { Editor } from '../editor';
import { FieldGroup } from './field-group';
import styles from './fields.module.css';

interface WordingFieldProps {
  editor: Editor;
  label: string;
  hint?: ReactNode;
  /** Where it is in the definition, for the server's messages: `headline`, `footerLinks.0.label`. */
  path: string;
  value: Wording | undefined;
  /** Languages left empty are left out. */
  onChange: (wording: Wording) => void;
  /** What the site says in a language that is left empty. */
  placeholders?: Wording;
  /** For a sentence or two. It is still saved as one line. */
  isLong?: boolean;
}

/** A text in each of the brand's languages, the default one first. The preview follows the language being typed. */
export function WordingField(props: WordingFieldProps): ReactElement {
  const { editor, label, hint, path, value = {}, onChange, placeholders, isLong } = props;
  const languages = [...new Set([defaultLanguageOf(editor.brand), ...editor.brand.languages])];
  const problems = languages.map((language) => editor.problemAt(`${path}.${language}`));
  const Control = isLong ? TextArea : TextField;

  function change(language: string, typed: string): void {
    const texts = Object.entries({ ...value, [language]: typed.replace(/[\r\n\t]+/g, ' ') });
    onChange(Object.fromEntries(texts.filter(([, text]) => text?.trim())));
  }

  return (
    <FieldGroup label={label} hint={hint} error={problems.some(Boolean) ? undefined : editor.problemAt(path)}>
      {languages.map((language, index) => (
        <div key={language} className={styles.wording}>
          <span aria-hidden title={languageName(language)}>
            {language}
          </span>
          <Control
            hideLabel
            label={`${label} in ${languageName(language)}`}
            lang={language}
            dir="auto"
            value={value[language] ?? ''}
            placeholder={placeholders?.[language]}
            error={problems[index]}
            onFocus={() => editor.show({ language })}
            onChange={({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) =>
              change(language, target.value)
            }
          />
        </div>
      ))}
    </FieldGroup>
  );
}
