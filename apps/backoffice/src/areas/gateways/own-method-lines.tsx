import { type Wording, wordingIn } from '@pavilion/contract';
import { MAX_OWN_LINES, OWN_FORMATS } from '@pavilion/contract/cashier';
import { Button, Checkbox, IconButton, SelectField, TextField } from '@pavilion/ui-kit';
import { getIn } from 'formik';
import { Pencil, Plus, Trash2 } from 'lucide-react';
import { type ChangeEvent, type ReactElement, type ReactNode, useState } from 'react';
import { type ConsoleForm, Row } from '../../kit';
import styles from './gateways.module.css';
import { FORMAT_NAMES, type TypedMethod } from './own-method-form';

/** The form, and the language of the texts that it shows. */
export interface Writing {
  form: ConsoleForm<TypedMethod>;
  language: string;
  languages: string[];
}

const KINDS = OWN_FORMATS.map((value) => ({ value, label: FORMAT_NAMES[value] }));

const shownIn = ({ language, languages }: Writing, wording: Wording): string =>
  wordingIn(Object.fromEntries(Object.entries(wording).filter(([, text]) => text)), language, {
    languages,
    defaultLanguage: languages[0],
  }) ?? '';

interface WordingProps {
  value: string;
  /** What players of this language read while it is empty. */
  placeholder: string;
  error: string | undefined;
  onChange: (event: ChangeEvent<{ value: string }>) => void;
}

/** Spread it on the field of a text that has a wording for each language. */
export function wordingField(writing: Writing, path: string): WordingProps {
  const { form, language } = writing;
  const wording = getIn(form.values, path) as Wording;
  return {
    value: wording[language] ?? '',
    placeholder: shownIn(writing, wording),
    error: form.field(path).error,
    onChange: ({ target }) => void form.setFieldValue(path, { ...wording, [language]: target.value }),
  };
}

interface LinesProps {
  writing: Writing;
  list: 'receiving' | 'fields';
  legend: string;
  hint?: string;
  addLabel: string;
  /** What a new line has besides its label and its kind. */
  fresh: () => object;
  children: (path: string, name: string) => ReactNode;
}

/** Labels and kinds stay folded away until they are asked for, or a line lacks its label. */
function Lines({ writing, list, legend, hint, addLabel, fresh, children }: LinesProps): ReactElement {
  const { form } = writing;
  const lines: { label: Wording }[] = form.values[list];
  const [isAsked, setOpen] = useState(() => lines.some(({ label }) => Object.keys(label).length === 0));
  const isOpen = isAsked || lines.some((_line, at) => form.field(`${list}.${at}.label`).error);
  const set = (next: object[]): void => void form.setFieldValue(list, next);
  function add(): void {
    setOpen(true);
    set([...lines, { label: {}, format: 'text', ...fresh() }]);
  }
  return (
    <fieldset className={styles.lines}>
      <legend>{legend}</legend>
      {hint && <p className={styles.detail}>{hint}</p>}
      {lines.map(({ label }, at) => {
        const [path, name] = [`${list}.${at}`, shownIn(writing, label) || `Detail ${at + 1}`];
        return (
          <div
            key={at}
            className={isOpen ? styles.openLine : styles.line}
            role="group"
            aria-label={`${legend}, line ${at + 1}`}
          >
            {isOpen && (
              <div className={styles.pair}>
                <TextField label="Label" autoComplete="off" {...wordingField(writing, `${path}.label`)} />
                <SelectField label="Kind" options={KINDS} {...form.field(`${path}.format`)} />
              </div>
            )}
            {children(path, name)}
            <IconButton
              label={`Remove ${name}`}
              icon={<Trash2 />}
              onClick={() => set(lines.toSpliced(at, 1))}
            />
          </div>
        );
      })}
      <Row>
        {lines.length < MAX_OWN_LINES && (
          <Button variant="secondary" size="sm" icon={<Plus />} onClick={add}>
            {addLabel}
          </Button>
        )}
        {!isOpen && lines.length > 0 && (
          <Button variant="ghost" size="sm" icon={<Pencil />} onClick={() => setOpen(true)}>
            Edit labels
          </Button>
        )}
      </Row>
    </fieldset>
  );
}

export function ReceivingLines({ writing, isPlay }: { writing: Writing; isPlay: boolean }): ReactElement {
  const hint = isPlay
    ? 'With play money players see samples in their place, so that nobody sends real funds. They may stay empty.'
    : 'Players pay into this account from the moment you save.';
  return (
    <Lines
      writing={writing}
      list="receiving"
      legend="Receiving details"
      hint={hint}
      addLabel="Add a detail"
      fresh={() => ({ value: '' })}
    >
      {(path, name) => (
        <TextField
          label={name}
          autoComplete="off"
          spellCheck={false}
          {...writing.form.field(`${path}.value`)}
        />
      )}
    </Lines>
  );
}

const newField = (): object => ({
  id: `f_${crypto.getRandomValues(new Uint32Array(1))[0]?.toString(36)}`,
  optional: false,
});

export function WithdrawalFields({ writing }: { writing: Writing }): ReactElement {
  const { form } = writing;
  return (
    <Lines
      writing={writing}
      list="fields"
      legend="A withdrawal asks for"
      addLabel="Add a field"
      fresh={newField}
    >
      {(path, name) => (
        <Checkbox
          label={`${name} is required`}
          checked={!getIn(form.values, `${path}.optional`)}
          onChange={({ target }) => void form.setFieldValue(`${path}.optional`, !target.checked)}
        />
      )}
    </Lines>
  );
}
