import { type BrandSettings, SITE_TEXT_MAX } from '@pavilion/contract/site';
import { Button, Card, Switch, TextField } from '@pavilion/ui-kit';
import type { ReactElement } from 'react';
import { object } from 'yup';
import { confirmDone, Form, PictureField, previewOf, textUpTo, usePost, useRecordForm } from '../../kit';
import styles from './brands.module.css';

const schema = object({ title: textUpTo(SITE_TEXT_MAX.title) });

export function SiteCard({ brand }: { brand: BrandSettings }): ReactElement {
  const { id, name, defaults } = brand;
  const change = usePost('/admin/brands/:brandId/settings');
  const form = useRecordForm({
    record: { overrides: brand.overrides },
    valuesOf: ({ overrides }) => ({
      title: overrides.title ?? '',
      logoUrl: overrides.logoUrl,
      otpRequired: overrides.otpRequired ?? defaults.otpRequired,
      emailRequired: overrides.emailRequired ?? defaults.emailRequired,
    }),
    names: { logoUrl: 'Logo', otpRequired: 'The texted code', emailRequired: 'Asking for an email' },
    schema,
    async onSubmit({ title, logoUrl, otpRequired, emailRequired }, seen) {
      // A flag that matches the brand's definition goes on following it.
      const body = {
        seen,
        title: title.trim() || null,
        logoUrl,
        otpRequired: otpRequired === defaults.otpRequired ? null : otpRequired,
        emailRequired: emailRequired === defaults.emailRequired ? null : emailRequired,
      };
      await change({ params: { brandId: id }, body });
      confirmDone('Settings saved');
    },
  });
  const { logoUrl } = form.values;
  const setLogo = (url: string | null): void => void form.setFieldValue('logoUrl', url);
  return (
    <Card title="Title, logo and registration">
      <Form form={form} submitLabel="Save settings">
        <TextField
          label="Title"
          hint="Shown in the browser's tab and by search engines."
          placeholder={name}
          {...form.field('title')}
        />
        <PictureField
          brandId={id}
          kind="logo"
          label="Logo"
          hint="It replaces the built-in logo in both themes, so it must read on dark and on light."
          onUploaded={setLogo}
        />
        {logoUrl && (
          <div className={styles.logos}>
            <img className={styles.onDark} src={previewOf(id, logoUrl)} alt="The logo on a dark ground" />
            <img className={styles.onLight} src={previewOf(id, logoUrl)} alt="The logo on a light ground" />
            <Button variant="secondary" size="sm" onClick={() => setLogo(null)}>
              Use the built-in logo
            </Button>
          </div>
        )}
        <Switch {...form.toggle('otpRequired')} label="Confirm the phone number with a texted code" />
        <Switch
          {...form.toggle('emailRequired')}
          label="Ask for an email address"
          hint="The newer registration form always asks."
        />
      </Form>
    </Card>
  );
}
