import type { BankLayout, BankReading, WordMeaning } from '@pavilion/contract/cashier';
import { SelectField } from '@pavilion/ui-kit';
import type { ReactElement } from 'react';
import styles from './bank-import.module.css';

const UNSAID = { value: '', label: 'Not sure' };
const FAILED = { value: 'failed', label: 'Failed or reversed' };
const MEANINGS = {
  direction: [UNSAID, { value: 'in', label: 'Money in' }, { value: 'out', label: 'Money out' }],
  status: [UNSAID, { value: 'settled', label: 'Went through' }, FAILED],
};

interface WordPickerProps {
  unknownWords: BankReading['unknownWords'];
  words: BankLayout['words'];
  isOpen: boolean;
  onChange: (words: BankLayout['words']) => void;
}

/** Asks what the bank's own words for direction and status mean. */
export function WordPicker({ unknownWords, words, isOpen, onChange }: WordPickerProps): ReactElement | null {
  if (unknownWords.length === 0) return null;
  const isSame = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();
  function explain(word: string, meaning: WordMeaning | ''): void {
    const others = words.filter((each) => !isSame(each.word, word));
    onChange(meaning ? [...others, { word, meaning }] : others);
  }

  return (
    <details className={styles.more} open={isOpen}>
      <summary>What the file’s own words mean</summary>
      <div className={styles.words}>
        {unknownWords.map(({ word, role }) => (
          <SelectField
            key={word}
            label={`“${word}” means`}
            options={MEANINGS[role]}
            value={words.find((each) => isSame(each.word, word))?.meaning ?? ''}
            onChange={({ target }) => explain(word, target.value as WordMeaning | '')}
          />
        ))}
      </div>
    </details>
  );
}
