import { Button, listCountries, searchCountries, TextField } from '@pavilion/ui-kit';
import { Plus, Search } from 'lucide-react';
import { type ReactElement, useRef, useState } from 'react';
import { countryName, LOCALE, Row } from '../../../kit';
import { Chips } from './chips';
import { FieldGroup, type FieldGroupProps } from './field-group';
import styles from './fields.module.css';

const MAX_OFFERED = 6;

interface CountryPickerProps extends Omit<FieldGroupProps, 'children'> {
  /** Codes in capitals, such as `IT`. */
  value: readonly string[];
  onChange: (countries: string[]) => void;
  /** A choice replaces the one before. */
  isSingle?: boolean;
  /** Offers only these. */
  among?: readonly string[];
}

/** Countries, found by name, code or calling code. Enter takes the first that is offered. */
export function CountryPicker({
  value,
  onChange,
  isSingle,
  among = [],
  ...group
}: CountryPickerProps): ReactElement {
  const [search, setSearch] = useState('');
  const input = useRef<HTMLInputElement>(null);
  const isSearching = search.trim() !== '';
  const offered = isSearching
    ? searchCountries(listCountries(LOCALE, among, value), search).slice(0, MAX_OFFERED)
    : [];

  function choose(iso2: string): void {
    onChange([...(isSingle ? [] : value), iso2.toUpperCase()]);
    setSearch('');
    input.current?.focus();
  }

  return (
    <FieldGroup {...group}>
      <Chips
        values={value}
        nameOf={countryName}
        onRemove={(code) => onChange(value.filter((each) => each !== code))}
      />
      <TextField
        ref={input}
        hideLabel
        label={`${group.label}: find a country`}
        placeholder="Find a country"
        autoComplete="off"
        leading={<Search />}
        value={search}
        onChange={({ target }) => setSearch(target.value)}
        onKeyDown={({ key }) => key === 'Enter' && offered[0] && choose(offered[0].iso2)}
      />
      {offered.length > 0 && (
        <Row>
          {offered.map(({ iso2, name }) => (
            <Button key={iso2} variant="secondary" size="sm" icon={<Plus />} onClick={() => choose(iso2)}>
              {name}
            </Button>
          ))}
        </Row>
      )}
      {isSearching && offered.length === 0 && (
        <p className={styles.hint} role="status">
          No other country has that name.
        </p>
      )}
    </FieldGroup>
  );
}
