import type { BrandDefinition } from '@pavilion/contract';
import { Switch } from '@pavilion/ui-kit';
import { type ReactElement, useState } from 'react';
import { typedFigure } from '../../../kit';
import type { Editor } from '../editor';
import { CountryPicker, Section } from '../fields';
import { Choice } from './choice';
import { FigureField } from './figure-field';

const IDLE_MINUTES = typedFigure(5, 1440);

export function PhoneSection({ editor }: { editor: Editor }): ReactElement {
  const { brand, set, problemAt } = editor;
  const { phoneCountries, defaultPhoneCountry } = brand;
  /** A list with no country in it yet cannot be saved. */
  const [isListing, setListing] = useState(false);
  const listed =
    phoneCountries === 'international' ? [] : phoneCountries === 'india' ? ['IN'] : phoneCountries;
  const isLimited = isListing || listed.length > 0;

  function limitTo(countries: string[]): void {
    set('phoneCountries', countries.length > 0 ? countries : 'international');
    if (countries.length > 0 && defaultPhoneCountry && !countries.includes(defaultPhoneCountry))
      set('defaultPhoneCountry', undefined);
  }

  return (
    <Section editor={editor} title="Phone numbers" fields={['phoneCountries', 'defaultPhoneCountry']}>
      <Choice
        label="Players register with a number from"
        labels={{ any: 'Any country', chosen: 'Chosen countries' }}
        value={isLimited ? 'chosen' : 'any'}
        onChange={(kind) => {
          setListing(kind === 'chosen');
          if (kind === 'any') limitTo([]);
        }}
      />
      {isLimited && (
        <CountryPicker
          label="Phone countries"
          hint={listed.length === 0 && 'Until you choose one, any country is taken.'}
          value={listed}
          error={problemAt('phoneCountries')}
          onChange={(countries) => {
            setListing(true);
            limitTo(countries);
          }}
        />
      )}
      {(listed.length !== 1 || defaultPhoneCountry) && (
        <CountryPicker
          isSingle
          label="Default phone country"
          hint="The phone field starts on it."
          among={listed}
          value={defaultPhoneCountry ? [defaultPhoneCountry] : []}
          error={problemAt('defaultPhoneCountry')}
          onChange={([country]) => set('defaultPhoneCountry', country)}
        />
      )}
    </Section>
  );
}

export function RegistrationSection({ editor }: { editor: Editor }): ReactElement {
  const { registration } = editor.brand;
  const { form, mobilePanel, otpRequired, emailRequired } = registration;
  const change = (part: Partial<BrandDefinition['registration']>): void =>
    editor.set('registration', { ...registration, ...part });
  const isOneForm = form === 'newer';
  return (
    <Section editor={editor} title="Registration" fields={['registration']}>
      <Choice
        label="Form"
        labels={{ classic: 'Number first', newer: 'One form' }}
        hint={
          isOneForm
            ? 'It always asks for an email address and a strong password.'
            : 'The phone number, and then the rest.'
        }
        value={form}
        error={editor.problemAt('registration')}
        onChange={(value) => change({ form: value })}
      />
      {!isOneForm && (
        <Choice
          label="The number step shows"
          labels={{ classic: 'The steps ahead', newer: 'Your art' }}
          value={mobilePanel}
          onChange={(value) => change({ mobilePanel: value })}
        />
      )}
      <Switch
        label="Confirm the phone number with a texted code"
        hint="Without it, anyone can register a number that is not theirs."
        checked={otpRequired}
        onChange={({ target }) => change({ otpRequired: target.checked })}
      />
      {!isOneForm && (
        <Switch
          label="Ask for an email address"
          checked={emailRequired}
          onChange={({ target }) => change({ emailRequired: target.checked })}
        />
      )}
    </Section>
  );
}

export function ProtectionSection({ editor }: { editor: Editor }): ReactElement {
  const isStrict = editor.brand.protectionProfile === 'strict';
  return (
    <Section editor={editor} title="Player protection" fields={['protectionProfile', 'idleMinutes']}>
      <Choice
        label="Protection profile"
        labels={{ standard: 'Standard', strict: 'Strict' }}
        hint={
          isStrict
            ? 'Identity is checked before any deposit or play, reality checks are always on, and game rounds are slowed.'
            : 'Limits, breaks and reality checks are offered.'
        }
        value={editor.brand.protectionProfile}
        error={editor.problemAt('protectionProfile')}
        onChange={(profile) => editor.set('protectionProfile', profile)}
      />
      <FigureField
        editor={editor}
        field="idleMinutes"
        schema={IDLE_MINUTES}
        placeholder={isStrict ? '30' : 'Never'}
        hint={`Players sign in again after this long without activity.${isStrict ? ' 30 at most.' : ''}`}
      />
    </Section>
  );
}
