import { type BankReading, MAX_LAYOUT_NAME_LENGTH } from '@pavilion/contract/cashier';
import { Notice, SelectField, TextField } from '@pavilion/ui-kit';
import { type ReactElement, useState } from 'react';
import { object } from 'yup';
import {
  brandOptions,
  FieldRow,
  Form,
  textUpTo,
  useBrandFilter,
  useForm,
  usePost,
  useStaff,
} from '../../kit';

export function SaveLayout({ reading }: { reading: BankReading }): ReactElement {
  const { signature, layout, saved } = reading;
  const { brands, brandIds } = useStaff();
  const save = usePost('/admin/bank-import/layouts');
  const [savedAs, setSavedAs] = useState<string>();
  const scopes = [
    ...(brandIds === null ? [{ value: '', label: 'Every brand' }] : []),
    ...brandOptions(brands),
  ];
  const chosenBrand = useBrandFilter();
  const form = useForm({
    initialValues: {
      name: saved?.name ?? '',
      brandId: saved?.brandId ?? chosenBrand ?? scopes[0]?.value ?? '',
    },
    schema: object({
      name: textUpTo(MAX_LAYOUT_NAME_LENGTH).required('Give the layout a name.'),
    }),
    async onSubmit({ name, brandId }) {
      setSavedAs((await save({ body: { name, brandId: brandId || undefined, signature, layout } })).name);
    },
  });

  if (savedAs)
    return <Notice tone="positive">Saved as “{savedAs}”. The next file like this will be recognised.</Notice>;
  return (
    <Form form={form} submitLabel="Save layout">
      <FieldRow>
        <TextField
          label="Name of the layout"
          hint="Such as the bank and the account."
          autoComplete="off"
          {...form.field('name')}
        />
        <SelectField label="Use it for" options={scopes} {...form.field('brandId')} />
      </FieldRow>
    </Form>
  );
}
