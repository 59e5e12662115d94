import { isRightToLeft } from '@pavilion/contract';
import { Button, TextField } from '@pavilion/ui-kit';
import { type FormEvent, type ReactElement, useId, useState } from 'react';
import { languageName } from '../../../kit';
import styles from './languages.module.css';
import { KNOWN_LANGUAGES, readLanguage } from './read-language';

const NAMES = [...new Set(KNOWN_LANGUAGES.filter((tag) => !isRightToLeft(tag)).map(languageName))].sort();

export function AddLanguage({ onAdd }: { onAdd: (language: string) => void }): ReactElement {
  const [typed, setTyped] = useState('');
  const [problem, setProblem] = useState<string>();
  const listId = useId();

  function submit(event: FormEvent): void {
    event.preventDefault();
    const read = readLanguage(typed);
    if ('tag' in read) onAdd(read.tag);
    else setProblem(read.problem);
  }

  return (
    <form className={styles.add} onSubmit={submit}>
      <TextField
        hideLabel
        label="Language to add"
        placeholder="Another language, such as German"
        list={listId}
        autoComplete="off"
        maxLength={60}
        value={typed}
        error={problem}
        onChange={({ target }) => {
          setTyped(target.value);
          setProblem(undefined);
        }}
      />
      <Button type="submit" variant="secondary">
        Add language
      </Button>
      <datalist id={listId}>
        {NAMES.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </form>
  );
}
