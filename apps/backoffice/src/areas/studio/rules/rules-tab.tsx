import { TextArea } from '@pavilion/ui-kit';
import type { ReactElement } from 'react';
import { figureThat, required } from '../../../kit';
import type { Editor } from '../editor';
import { CountryPicker, Section } from '../fields';
import { Choice } from './choice';
import { DomainsSection } from './domains-section';
import { FigureField } from './figure-field';
import { MoneySection, StakesSection, WaysToPaySection } from './money-sections';
import { PhoneSection, ProtectionSection, RegistrationSection } from './player-sections';

const YEAR = required(figureThat((year) => /^\d{4}$/.test(String(year)), 'A year of four digits.'));

function LicenceSection({ editor }: { editor: Editor }): ReactElement {
  const { brand, set, problemAt } = editor;
  return (
    <Section
      editor={editor}
      title="Licence"
      description="Real money needs the statement and the countries."
      fields={['licence', 'allowedCountries']}
    >
      <TextArea
        label="Licence statement"
        hint="It stands in the footer of every page."
        rows={3}
        value={brand.licence ?? ''}
        error={problemAt('licence')}
        onChange={({ target: { value } }) => set('licence', value.trim() ? value : undefined)}
      />
      <CountryPicker
        label="Allowed countries"
        hint="From anywhere else, nobody can register, deposit or stake. The server must be set up to tell where visitors are. With none chosen, everywhere is allowed."
        value={brand.allowedCountries ?? []}
        error={problemAt('allowedCountries')}
        onChange={(countries) => set('allowedCountries', countries.length > 0 ? countries : undefined)}
      />
    </Section>
  );
}

function FiguresSection({ editor }: { editor: Editor }): ReactElement {
  return (
    <Section editor={editor} title="Figures on the site" fields={['digitGrouping', 'copyrightYear']}>
      <Choice
        label="Digit grouping"
        labels={{ standard: '1,000,000', indian: '10,00,000' }}
        value={editor.brand.digitGrouping}
        error={editor.problemAt('digitGrouping')}
        onChange={(grouping) => editor.set('digitGrouping', grouping)}
      />
      <FigureField editor={editor} field="copyrightYear" schema={YEAR} />
    </Section>
  );
}

export function RulesTab({ editor }: { editor: Editor }): ReactElement {
  return (
    <>
      <DomainsSection editor={editor} />
      <MoneySection editor={editor} />
      <StakesSection editor={editor} />
      <PhoneSection editor={editor} />
      <RegistrationSection editor={editor} />
      <ProtectionSection editor={editor} />
      <LicenceSection editor={editor} />
      <FiguresSection editor={editor} />
      <WaysToPaySection editor={editor} />
    </>
  );
}
