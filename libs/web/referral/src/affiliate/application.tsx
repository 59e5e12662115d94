import { useAction } from '@pavilion/api-client';
import { notify, useErrorText, useFormat } from '@pavilion/app-kit';
import { fitsAsSeen } from '@pavilion/contract';
import { AFFILIATE_TEXT_MAX, type AffiliateAccount } from '@pavilion/contract/referral';
import { openAuthModal, selectIsSignedIn, useAppDispatch, useAppSelector } from '@pavilion/session';
import { Button, CommitButton, Notice, TextArea, TextField } from '@pavilion/ui-kit';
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
    string()
      .trim()
      .required(t('apply.empty'))
      .test('length', t('apply.tooLong', { max }), (typed) => fitsAsSeen(typed, max));
  const form = useFormik({
    initialValues: { channel: '', plan: '' },
    validationSchema: object({
      channel: text(AFFILIATE_TEXT_MAX.channel),
      plan: text(AFFILIATE_TEXT_MAX.plan),
    }),
    async onSubmit({ channel, plan }) {
      const outcome = await send({ body: { channel: channel.replace(/\s+/g, ' '), plan } });
      if (!outcome) return;
      const wasSentBefore = outcome.error?.code === 'AFFILIATE_ALREADY_APPLIED';
      if (wasSentBefore) notify({ kind: 'info', code: 'AFFILIATE_ALREADY_APPLIED' });
      // One whose reply was lost may have arrived too, and then takes this form's place.
      if (outcome.step !== 'refused' || wasSentBefore) await onApplied();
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
      {error && error.code !== 'AFFILIATE_ALREADY_APPLIED' && !form.isSubmitting && (
        <Notice tone="negative">{errorText(error)}</Notice>
      )}
      <CommitButton type="submit" size="lg" busy={form.isSubmitting}>
        {t('apply.send')}
      </CommitButton>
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
      {application?.status === 'declined' && (
        <Notice tone="warning" title={t('apply.declined')}>
          {application.reason}
        </Notice>
      )}
      {isOpen && <ApplicationForm onApplied={onApplied} />}
    </div>
  );
}
