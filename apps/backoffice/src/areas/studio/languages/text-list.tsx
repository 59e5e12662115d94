import type { TextRow } from '@pavilion/contract/studio';
import { EmptyState, Segmented, TextField } from '@pavilion/ui-kit';
import { Search } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Loaded, PageTurner, usePaged, useSettled } from '../../../kit';
import type { Editor } from '../editor';
import styles from './languages.module.css';
import { TextItem } from './text-item';
import { useRewording } from './use-rewording';
import { useSavedTexts } from './use-saved-texts';

type Filter = 'all' | Exclude<TextRow['state'], 'ours'>;

const FILTERS = [
  { value: 'all', label: 'All' },
  { value: 'missing', label: 'Missing' },
  { value: 'own', label: 'Yours' },
] as const;

const NOTHING: Record<Filter, string> = {
  all: 'No text has these words',
  missing: 'Nothing is missing',
  own: 'You have not reworded any text',
};

export function TextList({ editor, language }: { editor: Editor; language: string }): ReactElement {
  const [typed, setTyped] = useState('');
  const [filter, setFilter] = useState<Filter>('all');
  const search = useSettled(typed);
  const paged = usePaged('/admin/brands/:brandId/texts', {
    params: { brandId: editor.draft.id },
    query: { language, search: search || undefined, state: filter === 'all' ? undefined : filter },
  });
  useSavedTexts(editor, paged.refetch);
  const reword = useRewording(editor, language);

  return (
    <>
      <TextField
        hideLabel
        type="search"
        label="Search the texts"
        placeholder="Words that you see on the site"
        leading={<Search aria-hidden size={18} />}
        maxLength={200}
        autoComplete="off"
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <Segmented<Filter> block label="Texts to show" options={FILTERS} value={filter} onChange={setFilter} />
      <Loaded query={paged}>
        {(rows) =>
          rows.length === 0 ? (
            <EmptyState icon={<Search />} title={NOTHING[search ? 'all' : filter]} />
          ) : (
            <ul className={styles.texts}>
              {rows.map((row) => (
                <TextItem key={row.id} row={row} language={language} reword={reword} />
              ))}
            </ul>
          )
        }
      </Loaded>
      <PageTurner paged={paged} caption="texts" />
    </>
  );
}
