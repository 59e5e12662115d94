import { Button, EmptyState, TextField } from '@pavilion/ui-kit';
import { Search } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { icons } from 'virtual:inventory';
import { Points, Section, Sheet } from '../sheet/sheet';
import styles from './foundations.module.css';
import { Copyable } from './token-table';

const RULES = [
  'Draw them 18 px in fields and menus, and 16 px in tabs and segments. In a button they are 1.2 times its text.',
  'An icon takes the colour of the text around it, and has no token of its own.',
  'Put words beside it. Only an [icon button](kit-actions-icon-button) stands alone.',
  'Look here before you take another from Lucide, so that one idea keeps one icon. Never use an emoji.',
];

const lettersOf = (text: string): string => text.toLowerCase().replace(/[^a-z\d]/g, '');

export function IconsSheet(): ReactElement {
  const [search, setSearch] = useState('');
  const found = Object.entries(icons).filter(([name]) => lettersOf(name).includes(lettersOf(search)));
  return (
    <Sheet
      title="Icons"
      lead="Lucide’s, on a 24 px grid with a 2 px stroke. These are the ones that the product uses, read from its code."
    >
      <Points of={RULES} />
      <Section title="In use">
        <TextField
          hideLabel
          type="search"
          label="Find an icon"
          placeholder="Find an icon"
          leading={<Search />}
          value={search}
          onChange={(event) => setSearch(event.target.value)}
        />
        {found.length === 0 && (
          <EmptyState
            title="No icon in use has that name"
            action={<Button onClick={() => setSearch('')}>Show them all</Button>}
          />
        )}
        <ul className={styles.icons}>
          {found.map(([name, Icon]) => (
            <li key={name}>
              <Icon />
              <Copyable text={name} />
            </li>
          ))}
        </ul>
      </Section>
    </Sheet>
  );
}
