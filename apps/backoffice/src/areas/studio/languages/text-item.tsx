import type { TextRow } from '@pavilion/contract/studio';
import { Badge, Button, TextArea } from '@pavilion/ui-kit';
import { type KeyboardEvent, type ReactElement, useState } from 'react';
import { isSame, messageOf } from '../../../kit';
import styles from './languages.module.css';
import type { Reword } from './use-rewording';

interface TextItemProps {
  row: TextRow;
  language: string;
  reword: Reword;
}

/** One text, which is saved when it is left. */
export function TextItem({ row, language, reword }: TextItemProps): ReactElement {
  const stored = row.state === 'missing' ? row.forms.map(() => '') : row.forms;
  const [edit, setEdit] = useState<{ forms: string[]; isSent?: boolean; problem?: string }>();
  // What was sent stays in sight until the list has been fetched again.
  const [seen, setSeen] = useState(row);
  if (!isSame(seen, row)) {
    setSeen(row);
    if (edit?.isSent) setEdit(undefined);
  }
  const forms = edit?.forms ?? stored;

  function send(typed: string[]): void {
    const isEmpty = typed.every((form) => !form.trim());
    if (isSame(typed, stored) || (isEmpty && row.state !== 'own')) return setEdit(undefined);
    setEdit({ forms: typed, isSent: true });
    reword(row.id, isEmpty ? null : typed).catch((error: unknown) =>
      setEdit((now) => ({ forms: now?.forms ?? typed, problem: messageOf(error) })),
    );
  }
  const save = (): unknown => edit && !edit.isSent && send(edit.forms);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Escape') setEdit(undefined);
    if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
    event.preventDefault();
    save();
  }

  return (
    <li
      className={styles.text}
      onBlur={({ currentTarget, relatedTarget }) => currentTarget.contains(relatedTarget) || save()}
    >
      <header>
        <small title={row.id}>{row.area}</small>
        {row.state === 'missing' && <Badge tone="warning">Missing</Badge>}
        {row.state === 'own' && (
          <Button
            variant="ghost"
            size="sm"
            aria-label={`Remove your words for ${row.english}`}
            onClick={() => send(stored.map(() => ''))}
          >
            Remove your words
          </Button>
        )}
      </header>
      {(!language.startsWith('en') || row.state === 'own') && <p lang="en">{row.english}</p>}
      {forms.map((form, index) => (
        <TextArea
          key={index}
          label={row.formLabels[index] ?? row.english}
          hideLabel={row.formLabels.length === 0}
          lang={language}
          rows={1}
          value={form}
          error={index === forms.length - 1 ? edit?.problem : undefined}
          onKeyDown={onKeyDown}
          onChange={({ target }) => setEdit({ forms: forms.with(index, target.value) })}
        />
      ))}
      {row.notes.map((note) => (
        <small key={note}>{note}</small>
      ))}
    </li>
  );
}
