import { CopyButton, QrCode } from '@pavilion/ui-kit';
import { type ReactElement, use, useState } from 'react';
import { object, string } from 'yup';
import { confirmDone, type DataOf, Form, Password, useForm, usePost } from '../kit';
import { AppCodeField, givenCode } from './code-field';
import { ShowRecoveryCodes } from './recovery-codes';
import styles from './two-factor-setup.module.css';

type Setup = DataOf<'POST', '/admin/me/two-factor/start'>;

export const givenPassword = string().required('Enter your password.');

function ScanStep({ secret, uri }: Setup): ReactElement {
  const confirm = usePost('/admin/me/two-factor/confirm');
  const showCodes = use(ShowRecoveryCodes);
  const form = useForm({
    initialValues: { code: '' },
    schema: object({ code: givenCode }),
    async onSubmit(body) {
      showCodes((await confirm({ body })).recoveryCodes);
      confirmDone('Two-factor sign-in is on');
    },
  });
  return (
    <Form form={form} submitLabel="Turn on">
      <div className={styles.scan}>
        <QrCode className={styles.qr} text={uri} label="QR code for your authenticator app" />
        <div className={styles.byHand}>
          <p>Scan this with an authenticator app, or type in the key.</p>
          <code data-testid="secret">{secret.replace(/.{4}(?!$)/g, '$& ')}</code>
          <CopyButton text={secret} label="Copy the key" copiedLabel="Copied" showLabel />
        </div>
      </div>
      <AppCodeField form={form} />
    </Form>
  );
}

export function TwoFactorSetup(): ReactElement {
  const start = usePost('/admin/me/two-factor/start');
  const [setup, setSetup] = useState<Setup>();
  const form = useForm({
    initialValues: { password: '' },
    schema: object({ password: givenPassword }),
    onSubmit: (body) => start({ body }).then(setSetup),
  });
  if (setup) return <ScanStep {...setup} />;
  return (
    <Form form={form} submitLabel="Set up an authenticator">
      <Password label="Your password" {...form.field('password')} />
    </Form>
  );
}
