import { Button, TextField } from '@pavilion/ui-kit';
import { type ReactElement, useState } from 'react';
import type { Editor } from '../editor';
import { Section } from '../fields';
import { Chips } from '../fields/chips';

export function DomainsSection({ editor }: { editor: Editor }): ReactElement {
  const { id, domains } = editor.brand;
  const [typed, setTyped] = useState('');

  /** The server makes a host name of a pasted address. */
  function add(): void {
    const names = typed.split(/[\s,;]+/).filter(Boolean);
    if (names.length > 0) editor.set('domains', [...new Set([...domains, ...names])]);
    setTyped('');
  }

  /** The new chip moves what is below it, so a press that is under way must land first. */
  function addOnLeaving(): void {
    if (document.querySelector(':active')) addEventListener('mouseup', add, { once: true });
    else add();
  }

  return (
    <Section
      editor={editor}
      title="Domains"
      description={`The site also answers at ${id}.localhost, on the computer that runs Pavilion.`}
      fields={['domains']}
    >
      <Chips
        values={domains}
        onRemove={(domain) =>
          editor.set(
            'domains',
            domains.filter((each) => each !== domain),
          )
        }
      />
      <TextField
        label="Add a domain"
        hint="Its DNS must point to this server. With and without www are two domains."
        placeholder="luckystar.example"
        inputMode="url"
        autoCapitalize="none"
        autoComplete="off"
        spellCheck={false}
        value={typed}
        error={editor.problemAt('domains')}
        trailing={
          <Button variant="ghost" size="sm" onClick={add}>
            Add
          </Button>
        }
        onChange={({ target }) => setTyped(target.value)}
        onKeyDown={({ key }) => key === 'Enter' && add()}
        onBlur={addOnLeaving}
      />
    </Section>
  );
}
