import type { Profile } from '@pavilion/contract/accounts';
import { Badge, Card, CommitButton, Notice, QrCode } from '@pavilion/ui-kit';
import { ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from '../profile.module.css';
import { ProofForm } from './proof-form';
import { RecoveryCodes } from './recovery-codes';
import { useTwoFactor } from './use-two-factor';

interface TwoFactorProps {
  status: Profile['twoFactor'];
}

function CurrentStep({ status }: TwoFactorProps): ReactNode {
  const { t } = useTranslation('account');
  const { step, mayHaveMissedCodes, go, submit } = useTwoFactor(Boolean(status));
  const form = { onSubmit: submit, onCancel: () => go('idle') };

  if (step.name === 'codes') return <RecoveryCodes codes={step.codes} onDone={() => go('idle')} />;
  if (step.name === 'start')
    return <ProofForm {...form} asks={['password']} submitLabel={t('twoFactor.continue')} />;
  if (step.name === 'confirm') {
    const { uri, secret } = step.setup;
    return (
      <ProofForm key={secret} {...form} asks={['code']} submitLabel={t('twoFactor.turnOn')}>
        <div className={styles.setup}>
          <QrCode text={uri} label={t('twoFactor.qr')} />
          <div className={styles.setting}>
            <p>{t('twoFactor.scan')}</p>
            <code>{secret.match(/.{1,4}/g)?.join(' ')}</code>
            <a href={uri}>{t('twoFactor.openApp')}</a>
          </div>
        </div>
      </ProofForm>
    );
  }
  if (step.name !== 'idle') {
    const submitLabel = t(step.name === 'stop' ? 'twoFactor.turnOff' : 'recovery.renew');
    return (
      <ProofForm key={step.name} {...form} asks={['password', 'code']} submitLabel={submitLabel}>
        {mayHaveMissedCodes && <Notice tone="warning">{t('recovery.missed')}</Notice>}
      </ProofForm>
    );
  }
  if (!status) {
    return (
      <CommitButton variant="secondary" onClick={() => go('start')}>
        {t('twoFactor.setUp')}
      </CommitButton>
    );
  }
  return (
    <div className={styles.setting}>
      <p>{t('recovery.left', { left: status.recoveryCodesLeft })}</p>
      <p className={styles.hint}>{t('recovery.unsaved')}</p>
      <div className={styles.actions}>
        <CommitButton variant="secondary" onClick={() => go('renew')}>
          {t('recovery.renew')}
        </CommitButton>
        <CommitButton variant="secondary" onClick={() => go('stop')}>
          {t('twoFactor.turnOff')}
        </CommitButton>
      </div>
    </div>
  );
}

export function TwoFactorCard({ status }: TwoFactorProps): ReactNode {
  const { t } = useTranslation('account');
  return (
    <Card
      icon={<ShieldCheck />}
      title={t('twoFactor.title')}
      description={t('twoFactor.text')}
      action={
        <Badge tone={status ? 'positive' : 'neutral'}>{t(status ? 'twoFactor.on' : 'twoFactor.off')}</Badge>
      }
    >
      <CurrentStep status={status} />
    </Card>
  );
}
