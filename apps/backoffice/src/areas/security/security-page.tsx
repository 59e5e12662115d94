import { STAFF_PASSWORD_LENGTH } from '@pavilion/contract/staff';
import { Badge, Card } from '@pavilion/ui-kit';
import { KeyRound, LifeBuoy, Smartphone } from 'lucide-react';
import { type ReactElement, use } from 'react';
import { object, ref, string } from 'yup';
import { CodeField, givenCode } from '../../frame/code-field';
import { ShowRecoveryCodes } from '../../frame/recovery-codes';
import { givenPassword, TwoFactorSetup } from '../../frame/two-factor-setup';
import { Columns, confirmDone, Form, Page, Password, useForm, usePost, useStaff } from '../../kit';

const { min, max } = STAFF_PASSWORD_LENGTH;
const LENGTH_RULE = `Use ${min} to ${max} characters.`;

function PasswordForm(): ReactElement {
  const change = usePost('/admin/me/password');
  const form = useForm({
    initialValues: { password: '', newPassword: '', repeated: '' },
    schema: object({
      password: givenPassword,
      newPassword: string().required(LENGTH_RULE).min(min, LENGTH_RULE).max(max, LENGTH_RULE),
      repeated: string()
        .required('Type the new password again.')
        .oneOf([ref('newPassword')], 'The two passwords differ.'),
    }),
    async onSubmit({ password, newPassword }, { resetForm }) {
      await change({ body: { password, newPassword } });
      confirmDone('Password changed');
      resetForm();
    },
  });
  return (
    <Form form={form} submitLabel="Change password">
      <Password
        label="Current password"

        {...form.field('password')}
      />
      <Password
        label="New password"
        hint={LENGTH_RULE}
        autoComplete="new-password"

        {...form.field('newPassword')}
      />
      <Password
        label="New password again"
        autoComplete="new-password"

        {...form.field('repeated')}
      />
    </Form>
  );
}

function StopTwoFactor(): ReactElement {
  const { isTwoFactorRequired } = useStaff();
  const stop = usePost('/admin/me/two-factor/stop');
  const form = useForm({
    initialValues: { password: '', code: '' },
    schema: object({ password: givenPassword, code: givenCode }),
    onSubmit: (body) => stop({ body }),
  });
  return (
    <Form form={form} danger submitLabel={isTwoFactorRequired ? 'Replace the authenticator' : 'Turn off'}>
      <Password label="Your password" {...form.field('password')} />
      <CodeField form={form} />
    </Form>
  );
}

function RenewRecoveryCodes(): ReactElement {
  const renew = usePost('/admin/me/two-factor/recovery-codes');
  const showCodes = use(ShowRecoveryCodes);
  const form = useForm({
    initialValues: { password: '', code: '' },
    schema: object({ password: givenPassword, code: givenCode }),
    onSubmit: async (body) => showCodes((await renew({ body })).recoveryCodes),
  });
  return (
    <Form form={form} submitLabel="Get new codes" meaning="">
      <Password label="Your password" {...form.field('password')} />
      <CodeField form={form} />
    </Form>
  );
}

export function SecurityPage(): ReactElement {
  const { username, hasTwoFactor, recoveryCodesLeft } = useStaff();
  return (
    <Page title="Password and two-factor" description={`How ${username} signs in.`}>
      <Columns>
        <Card title="Password" icon={<KeyRound />} description="A change signs you out everywhere else.">
          <PasswordForm />
        </Card>
        <Card
          title="Two-factor sign-in"
          icon={<Smartphone />}
          description="If you lose the app, use a recovery code, or ask an admin to turn it off."
          action={<Badge tone={hasTwoFactor ? 'positive' : 'warning'}>{hasTwoFactor ? 'On' : 'Off'}</Badge>}
        >
          {hasTwoFactor ? <StopTwoFactor /> : <TwoFactorSetup />}
        </Card>
        {hasTwoFactor && (
          <Card
            title="Recovery codes"
            icon={<LifeBuoy />}
            description="Each stands in for the app once. New codes end the old ones."
            action={
              <Badge tone={recoveryCodesLeft > 0 ? 'positive' : 'warning'}>{recoveryCodesLeft} left</Badge>
            }
          >
            <RenewRecoveryCodes />
          </Card>
        )}
      </Columns>
    </Page>
  );
}
