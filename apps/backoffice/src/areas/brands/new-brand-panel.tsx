import { type Focus, LANGUAGES } from '@pavilion/contract';
import { ColourField } from '@pavilion/theme-editor';
import { FileField, SelectField, TextField } from '@pavilion/ui-kit';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { object, string } from 'yup';
import { FormPanel, languageName, PICTURE_FILES, useForm, usePost } from '../../kit';
import theme from '../../theme.json';
import { showAtField } from './refusal';
import { StartingPoints } from './starting-points';

const schema = object({ name: string().trim().required('Give the brand a name.') });
const LANGUAGE_OPTIONS = LANGUAGES.map((value) => ({ value, label: languageName(value) }));

export function NewBrandPanel({ onClose }: { onClose: () => void }): ReactElement {
  const create = usePost('/admin/brands');
  const navigate = useNavigate();
  const form = useForm({
    initialValues: {
      name: '',
      accent: theme.accent,
      logo: null as File | null,
      focus: 'sports' as Focus,
      defaultLanguage: 'en',
    },
    schema,
    async onSubmit({ logo, ...fields }) {
      try {
        const { id } = await create({ body: { ...fields, ...(logo && { logo }) } });
        await navigate(`/brands/${id}/studio`);
      } catch (error) {
        showAtField(form, error);
      }
    },
  });
  const { accent, logo } = form.values;
  return (
    <FormPanel
      title="New brand"
      description="It starts as a private draft, and all of this can be changed in the studio."
      onClose={onClose}
      form={form}
      submitLabel="Create and open the studio"
    >
      <TextField label="Name" autoComplete="off" required {...form.field('name')} />
      <ColourField
        label="Colour"
        value={accent}
        error={form.field('accent').error}
        onChange={(colour) => void form.setFieldValue('accent', colour)}
      />
      <StartingPoints accent={accent} {...form.choice('focus')} />
      <SelectField
        label="Default language"
        hint="You can add any other language in the studio."
        options={LANGUAGE_OPTIONS}
        {...form.field('defaultLanguage')}
      />
      <FileField
        {...PICTURE_FILES}
        label="Logo"
        hint="Optional. Without one, a logo is drawn from the name."
        file={logo}
        error={form.field('logo').error}
        onFileChange={(file) => void form.setFieldValue('logo', file)}
      />
    </FormPanel>
  );
}
