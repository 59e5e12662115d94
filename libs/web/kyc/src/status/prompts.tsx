import { useBrand } from '@pavilion/app-kit';
import { KYC_PATH } from '@pavilion/contract/kyc';
import { buttonClass, Notice } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { useKyc } from '../endpoints';

/** Tells a player who is not verified what to do next. */
export function Prompt(): ReactNode {
  const { t } = useTranslation('kyc');
  const { state } = useKyc();
  const status = state?.request?.status ?? 'none';
  if (!state || status === 'approved') return null;
  const isPending = status === 'pending';
  const link = (
    <Link className={buttonClass({ variant: isPending ? 'secondary' : 'primary' })} to={KYC_PATH}>
      {t(isPending ? 'prompt.see' : 'prompt.start')}
    </Link>
  );
  return (
    <Notice
      tone={isPending || status === 'none' ? 'info' : 'warning'}
      title={t(`status.${status}.title`)}
      action={link}
    >
      {t(`neededFor.${state.neededFor}`)}
    </Notice>
  );
}

/** Only where nothing can be played until then. */
export function HomePrompt(): ReactNode {
  const { protectionProfile, moneyMode } = useBrand();
  return (protectionProfile === 'strict' || moneyMode === 'real') && <Prompt />;
}
