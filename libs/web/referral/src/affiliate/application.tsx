import { useAction } from '@pavilion/api-client';
import { useErrorText, useFormat } from '@pavilion/app-kit';
import { AFFILIATE_TEXT_MAX, type AffiliateAccount } from '@pavilion/contract/referral';
import { openAuthModal, selectIsSignedIn, useAppDispatch, useAppSelector } from '@pavilion/session';
import { Button, Notice, TextArea, TextField } from '@pavilion/ui-kit';
import { useFormik } from 'formik';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { object, string, type StringSchema } from 'yup';
import { applyAsAffiliate } from '../endpoints';
import styles from '../referral.module.css';
import { RegisterButton } from '../register-button';

type Field = keyof typeof AFFILIATE_TEXT_MAX;

interface ApplicationProps {
  account?: AffiliateAccount;
  isOpen: boolean;
  onApplied: () => Promise<unknown>;
}

function ApplicationForm({ onApplied }: Pick<ApplicationProps, 'onApplied'>): ReactNode {
  const { t } = useTranslation('referral');
  const errorText = useErrorText();
  const { send, error } = useAction(applyAsAffiliate);
  const text = (max: number): StringSchema =>
    string().trim().required(t('apply.empty')).max(max, t('apply.tooLong', { max }));
  const form = useFormik({
    initialValues: { channel: '', plan: '' },
    validationSchema: object({
      channel: text(AFFILIATE_TEXT_MAX.channel),
      plan: text(AFFILIATE_TEXT_MAX.plan),
    }),
    async onSubmit({ channel, plan }) {
      const outcome = await send({ body: { channel: channel.replace(/\s+/g, ' '), plan } });
      if (outcome?.data) await onApplied();
    },
  });
  const errorOf = (field: Field): string | undefined =>
    form.submitCount > 0 ? form.errors[field] : undefined;
  return (
    <form className={styles.stack} noValidate onSubmit={form.handleSubmit}>
      <TextField
        {...form.getFieldProps('channel')}
        required
        label={t('apply.channel')}
        hint={t('apply.channelHint')}
        error={errorOf('channel')}
      />
      <TextArea
        {...form.getFieldProps('plan')}
        required
        rows={4}
        label={t('apply.plan')}
        hint={t('apply.planHint')}
        error={errorOf('plan')}
      />
      {error && <Notice tone="negative">{errorText(error)}</Notice>}
      <Button type="submit" size="lg" busy={form.isSubmitting}>
        {t('apply.send')}
      </Button>
    </form>
  );
}

export function Application({ account, isOpen, onApplied }: ApplicationProps): ReactNode {
  const { t } = useTranslation('referral');
  const format = useFormat();
  const dispatch = useAppDispatch();
  const isSignedIn = useAppSelector(selectIsSignedIn);

  if (!account) {
    return (
      <div className={styles.stack}>
        <p>{t('apply.needsAccount')}</p>
        <RegisterButton />
        {!isSignedIn && (
          <Button variant="secondary" size="lg" onClick={() => dispatch(openAuthModal('login'))}>
            {t('apply.logIn')}
          </Button>
        )}
      </div>
    );
  }
  const { application } = account;
  if (application?.status === 'pending') {
    return (
      <Notice title={t('apply.pending')}>
        {t('apply.pendingText', { date: format.date(application.createdAt) })}
      </Notice>
    );
  }
  return (
    <div className={styles.stack}>
      {application && (
        <Notice tone="warning" title={t(application.status === 'ended' ? 'apply.ended' : 'apply.declined')}>
          {application.reason}
        </Notice>
      )}
      {isOpen && <ApplicationForm onApplied={onApplied} />}
    </div>
  );
}
