import { type BankLayout, GATEWAY_RULES } from '@pavilion/contract/cashier';
import { Checkbox, SelectField } from '@pavilion/ui-kit';
import type { ReactElement } from 'react';
import { FieldRow } from '../../kit';

const AS_SHOWN = { value: '', label: 'As the file shows' };
const MARKS = [
  AS_SHOWN,
  { value: 'point', label: 'Point: 1,000.50' },
  { value: 'comma', label: 'Comma: 1.000,50' },
];
const CODES = new Set([...Object.values(GATEWAY_RULES).map(({ currency }) => currency), 'EUR', 'GBP', 'USD']);
const CURRENCIES = [AS_SHOWN, ...[...CODES].map((code) => ({ value: code, label: code }))];

interface LayoutOptionsProps {
  layout: BankLayout;
  onChange: (layout: BankLayout) => void;
}

export function LayoutOptions({ layout, onChange }: LayoutOptionsProps): ReactElement {
  return (
    <>
      <FieldRow>
        <SelectField
          label="Currency of the account"
          hint="For lines that name none. Left open, they are taken to be in the deposit's."
          options={CURRENCIES}
          value={layout.currency ?? ''}
          onChange={({ target }) => onChange({ ...layout, currency: target.value || undefined })}
        />
        <SelectField
          label="Decimal mark"
          hint="Needed only if every amount looks like 1,000 or 1.000."
          options={MARKS}
          value={layout.decimalMark ?? ''}
          onChange={({ target }) =>
            onChange({ ...layout, decimalMark: (target.value || undefined) as BankLayout['decimalMark'] })
          }
        />
      </FieldRow>
      <Checkbox
        label="This export lists only money that we received"
        hint="For a file with no sign, direction or balance. Be sure that it is not a list of payments out."
        checked={layout.onlyMoneyIn ?? false}
        onChange={({ target }) => onChange({ ...layout, onlyMoneyIn: target.checked || undefined })}
      />
    </>
  );
}
