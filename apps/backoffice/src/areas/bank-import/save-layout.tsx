import { type BankReading, MAX_LAYOUT_NAME_LENGTH } from '@pavilion/contract/cashier';
import { Notice, SelectField, TextField } from '@pavilion/ui-kit';
import { type ReactElement, useState } from 'react';
import { object, string } from 'yup';
import { FieldRow, Form, useBrandFilter, useForm, usePost, useStaff } from '../../kit';

export function SaveLayout({
  reading: { signature, layout, saved },
}: {
  reading: BankReading;
}): ReactElement {
  const { brands, brandIds } = useStaff();
  const save = usePost('/admin/bank-import/layouts');
  const [savedAs, setSavedAs] = useState<string>();
  const scopes = [
    ...(brandIds === null ? [{ value: '', label: 'Every brand' }] : []),
    ...brands.map(({ id, name }) => ({ value: id, label: name })),
  ];
  const chosenBrand = useBrandFilter();
  const form = useForm({
    initialValues: {
      name: saved?.name ?? '',
      brandId: saved?.brandId ?? chosenBrand ?? scopes[0]?.value ?? '',
    },
    schema: object({
      name: string()
        .trim()
        .required('Give the layout a name.')
        .max(MAX_LAYOUT_NAME_LENGTH, `${MAX_LAYOUT_NAME_LENGTH} characters at most.`),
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
