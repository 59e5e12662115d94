import { type BrandSettings, SITE_TEXT_MAX } from '@pavilion/contract/site';
import { Button, Card, Switch, TextField } from '@pavilion/ui-kit';
import type { ReactElement } from 'react';
import { object } from 'yup';
import { confirmDone, Form, textUpTo, usePost, useRecordForm } from '../../kit';
import styles from './brands.module.css';

const schema = object({ title: textUpTo(SITE_TEXT_MAX.title) });

interface SiteCardProps {
  brand: BrandSettings;
  /** Such a brand's registration is set in the studio, so here it shows only while something overrides that. */
  isFromStudio?: boolean;
}

export function SiteCard({ brand, isFromStudio }: SiteCardProps): ReactElement {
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
  const hasRegistration =
    !isFromStudio || (brand.overrides.otpRequired ?? brand.overrides.emailRequired) !== null;
  return (
    <Card title={hasRegistration ? 'Title and registration' : 'Title'}>
      <Form form={form} submitLabel="Save settings">
        <TextField
          label="Title"
          hint="Shown in the browser's tab and by search engines."
          placeholder={name}
          {...form.field('title')}
        />
        {logoUrl && (
          <div className={styles.logos}>
            <img className={styles.onDark} src={logoUrl} alt="The logo on a dark ground" />
            <img className={styles.onLight} src={logoUrl} alt="The logo on a light ground" />
            <Button variant="secondary" size="sm" onClick={() => void form.setFieldValue('logoUrl', null)}>
              Use the studio’s logo
            </Button>
          </div>
        )}
        {hasRegistration && (
          <>
            <Switch {...form.toggle('otpRequired')} label="Confirm the phone number with a texted code" />
            <Switch
              {...form.toggle('emailRequired')}
              label="Ask for an email address"
              hint="The newer registration form always asks."
            />
          </>
        )}
      </Form>
    </Card>
  );
}
