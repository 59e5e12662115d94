import { asciiDigits } from '@pavilion/money';
import { TextField } from '@pavilion/ui-kit';
import { Search } from 'lucide-react';
import type { ReactElement } from 'react';
import { useFilter, useSettled, useVisitKey } from './filters';

const MAX_LENGTH = 100;

/** An id or a phone number, in the digits of any script. */
const readNumber = (text: string): string => (/\p{L}/u.test(text) ? text : asciiDigits(text));

/** What `SearchField` has put in the address, once typing has paused. */
export const useSearch = (): string =>
  readNumber(useSettled(useFilter<string>('search', '')[0])).replace(/\s+/g, ' ');

export function SearchField({ label, placeholder }: { label: string; placeholder: string }): ReactElement {
  const [search, setSearch] = useFilter<string>('search', '');
  return (
    <TextField
      key={useVisitKey()}
      type="search"
      label={label}
      placeholder={placeholder}
      leading={<Search aria-hidden size={18} />}
      maxLength={MAX_LENGTH}
      autoComplete="off"
      defaultValue={search}
      onChange={({ target }) => setSearch(target.value)}
    />
  );
}
