import { useAction } from '@pavilion/api-client';
import { labelKey } from '@pavilion/app-kit';
import { Button, TextField } from '@pavilion/ui-kit';
import { useFormik } from 'formik';
import { type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { object, string } from 'yup';
import { logIn } from '../endpoints';
import { SecretField } from '../fields/secret-field';
import { useProblemText } from '../fields/use-problem-text';
import { UsernameField } from '../fields/username-field';
import { draft, keepInDraft } from '../flow/tab-memory';
import { tellFailure } from '../flow/tell-failure';
import { useAuthSettings } from '../flow/use-auth-settings';
import { useEnter } from '../flow/use-enter';
import { DemoOffer } from './demo-offer';
import { Panel } from './panel';
import { PanelLink } from './panel-link';
import styles from './panels.module.css';

const credentials = object({
  username: string().trim().required('LOGIN_USERNAME_EMPTY'),
  password: string().required('PASSWORD_EMPTY'),
});
const withCode = credentials.shape({ code: string().trim().required('TWO_FACTOR_REQUIRED') });

export function LoginPanel(): ReactNode {
  const { t } = useTranslation('auth');
  const problemText = useProblemText();
  const enter = useEnter();
  const { firstStep } = useAuthSettings();
  const { send } = useAction(logIn);
  const [needsCode, setNeedsCode] = useState(false);

  const form = useFormik({
    initialValues: { username: draft.read()?.login ?? '', password: '', code: '' },
    validationSchema: needsCode ? withCode : credentials,
    async onSubmit({ username, password, code }) {
      const outcome = await send({
        body: { username: username.trim(), password, ...(needsCode && { code }) },
      });
      if (!outcome) return;
      const refusal = outcome.error;
      if (!refusal) enter(outcome.data, t(labelKey('auth', 'loginSuccess')));
      else if (refusal.code === 'TWO_FACTOR_REQUIRED') setNeedsCode(true);
      else tellFailure(refusal);
    },
  });
  const { username } = form.values;
  useEffect(() => keepInDraft({ login: username }), [username]);
  // Only after a try: an error that appears on leaving a field would move the link that is being pressed.
  const errorOf = (field: keyof typeof form.values): string | undefined =>
    problemText(form.submitCount > 0 && form.errors[field]);

  return (
    <Panel title={t('login.title')} description={t('login.lead')} onSubmit={form.handleSubmit}>
      <UsernameField {...form.getFieldProps('username')} error={errorOf('username')} />
      <div className={styles.withLink}>
        <SecretField
          {...form.getFieldProps('password')}
          label={t('fields.password')}
          autoComplete="current-password"
          error={errorOf('password')}
        />
        <PanelLink to="forgotpassword">{t('login.forgot')}</PanelLink>
      </div>
      {needsCode && (
        <TextField
          {...form.getFieldProps('code')}
          required
          autoFocus
          label={t('login.code')}
          hint={t('login.codeHint')}
          autoComplete="one-time-code"
          autoCapitalize="none"
          spellCheck={false}
          error={errorOf('code')}
        />
      )}
      <Button type="submit" block size="lg" busy={form.isSubmitting}>
        {t(form.isSubmitting ? 'login.busy' : 'login.submit')}
      </Button>
      <DemoOffer />
      <PanelLink to={firstStep} lead={t('login.newHere')}>
        {t('login.register')}
      </PanelLink>
    </Panel>
  );
}
