import { clsx } from 'clsx';
import {
  useMemo,
  useRef,
  useState,
  type FocusEventHandler,
  type FormEvent,
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
} from 'react';
import phoneLibrary from 'react-phone-input-2';
import { Field, splitFieldProps, type FieldProps } from '../fields/field';
import fieldStyles from '../fields/field.module.css';
import '../styles/phone-flags.css';
import { countryByIso, countryOfNumber, listCountries, type PhoneCountry } from './countries';
import { CountryPicker } from './country-picker';
import styles from './phone-field.module.css';
import { typedNumber } from './typed-number';

// Imported from an ES module, the library's default export arrives wrapped.
const PhoneInput = (phoneLibrary as { default?: typeof phoneLibrary }).default ?? phoneLibrary;
const MAX_DIGITS = 15;
const FALLBACK_COUNTRY = 'fr';
const NONE: readonly string[] = [];

export interface PhoneFieldProps extends FieldProps {
  /** Digits, calling code first. */
  value: string;
  onChange: (digits: string, country: PhoneCountry) => void;
  onBlur?: FocusEventHandler<HTMLInputElement>;
  name?: string;
  disabled?: boolean;
  autoFocus?: boolean;
  trailing?: ReactNode;
  /**
   * An ISO code. If it is not on offer, the field starts on the first country that is.
   * @default fr
   */
  defaultCountry?: string;
  /** ISO codes. `['in']` fixes +91 and takes twelve digits. */
  onlyCountries?: readonly string[];
  excludedCountries?: readonly string[];
  /** The language of the countries' names. */
  locale: string;
  texts: { country: string; search: string; noMatch: string };
}

/** A mobile number, typed or pasted in any usual form. It reports a number's true country; the form judges it. */
export function PhoneField(props: PhoneFieldProps): ReactElement {
  const [
    field,
    {
      value,
      onChange,
      trailing,
      defaultCountry = FALLBACK_COUNTRY,
      onlyCountries = NONE,
      excludedCountries = NONE,
      locale,
      texts,
      ...input
    },
  ] = splitFieldProps(props);
  const countries = useMemo(
    () => listCountries(locale, onlyCountries, excludedCountries),
    [locale, onlyCountries, excludedCountries],
  );
  const offered = countries.find(({ iso2 }) => iso2 === defaultCountry.toLowerCase()) ?? countries[0];
  const first = countryByIso(offered?.iso2 ?? FALLBACK_COUNTRY);
  const isIndiaOnly = countries.length === 1 && first.iso2 === 'in';
  const [chosen, setChosen] = useState(first);
  const home = countries.length === 1 ? first : chosen;
  const country = countryOfNumber(value, home);
  const inputRef = useRef<HTMLInputElement>(null);
  const wasRewritten = useRef(false);

  const report = (digits: string, assumed: PhoneCountry): void => {
    const actual = countryOfNumber(digits, assumed);
    setChosen(actual);
    onChange(digits, actual);
  };
  // Tidies the text before the library reads it, and only if need be, so that the caret stays put.
  const tidy = ({ currentTarget }: FormEvent<HTMLInputElement>): void => {
    const digits = typedNumber(currentTarget.value, value, home.countryCode, isIndiaOnly);
    const isTidy = digits !== '' && currentTarget.value.replace(/[^\d+]/g, '') === `+${digits}`;
    wasRewritten.current = !isTidy;
    // The space stops the library from wiping a lone plus sign.
    if (!isTidy) currentTarget.value = `+${digits} `;
  };
  const accept = (digits: string): void => {
    const end = inputRef.current?.value.length ?? 0;
    if (wasRewritten.current) inputRef.current?.setSelectionRange(end, end);
    report(digits, home);
  };
  const choose = (next: PhoneCountry): void => {
    const national = value.startsWith(country.countryCode) ? value.slice(country.countryCode.length) : '';
    report(next.countryCode + national, next);
    inputRef.current?.focus();
  };

  return (
    <Field {...field}>
      {(control) => (
        <div className={clsx(fieldStyles.box, styles.box, 'react-tel-input')}>
          <CountryPicker
            countries={countries}
            current={country}
            disabled={input.disabled}
            texts={texts}
            onChoose={choose}
          />
          <PhoneInput
            country={first.iso2}
            value={value || '+'}
            onChange={accept}
            containerClass={styles.phoneInput}
            specialLabel=""
            placeholder=""
            disableDropdown
            renderStringAsFlag=" "
            jumpCursorToEnd={false}
            enableLongNumbers={MAX_DIGITS}
            inputProps={{
              ...control,
              ...input,
              ref: inputRef,
              className: fieldStyles.input,
              autoComplete: 'tel',
              onChangeCapture: tidy,
              // The library's key handling serves only its own list.
              onKeyDown: (event: KeyboardEvent) => event.stopPropagation(),
            }}
          />
          {trailing && <span className={fieldStyles.affix}>{trailing}</span>}
        </div>
      )}
    </Field>
  );
}
