import { Button, TextField } from '@pavilion/ui-kit';
import { type FormEvent, type ReactElement, useId, useState } from 'react';
import { Row } from '../../../../kit';
import { PAGE_NAMES } from '../page-names';
import styles from './document.module.css';
import { readLink } from './read-link';

const SITE_PAGES: Record<string, string> = { ...PAGE_NAMES, contactus: 'Contact us' };

interface LinkFormProps {
  href: string | undefined;
  /** With no address, the link is removed. `words` stand in if none are selected. */
  onSet: (href: string | undefined, words?: string) => void;
  onClose: () => void;
}

export function LinkForm({ href, onSet, onClose }: LinkFormProps): ReactElement {
  const [typed, setTyped] = useState(href ?? '');
  const [error, setError] = useState<string>();
  const listId = useId();

  function submit(event: FormEvent): void {
    event.preventDefault();
    const link = readLink(typed);
    if (link) onSet(link, typed.trim());
    else
      setError('Give a web address, an email address, a phone number, or a page of the site such as /help.');
  }

  return (
    <form className={styles.link} onSubmit={submit}>
      <TextField
        ref={(field) => void (typed === (href ?? '') && field?.focus())}
        label="Where the link leads"
        placeholder="example.com, an email address or /help"
        list={listId}
        autoComplete="off"
        autoCapitalize="none"
        value={typed}
        error={error}
        onChange={({ target }) => setTyped(target.value)}
        onKeyDown={({ key }) => key === 'Escape' && onClose()}
      />
      <datalist id={listId}>
        {Object.entries(SITE_PAGES).map(([path, name]) => (
          <option key={path} value={`/${path}`} label={name} />
        ))}
      </datalist>
      <Row>
        <Button type="submit" size="sm">
          Set link
        </Button>
        {href && (
          <Button variant="secondary" size="sm" onClick={() => onSet(undefined)}>
            Remove link
          </Button>
        )}
        <Button variant="ghost" size="sm" onClick={onClose}>
          Cancel
        </Button>
      </Row>
    </form>
  );
}
