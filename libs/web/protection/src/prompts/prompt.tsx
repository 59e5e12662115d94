import { useBrand, useHasRoute } from '@pavilion/app-kit';
import { KYC_PATH } from '@pavilion/contract/kyc';
import { LIMITS_PATH, type PlayerBreak, type ProtectionState } from '@pavilion/contract/protection';
import { selectUser, useAppSelector } from '@pavilion/session';
import { buttonClass, Notice } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { useProtection } from '../endpoints';

const WITHDRAW_PATH = '/withdraw';
const STEP_PATHS = {
  verify: KYC_PATH,
  limits: LIMITS_PATH,
  await_verification: KYC_PATH,
  deposit: '/gatewaylist',
  await_deposit: '/deposit/list',
};

export function BreakNotice({ current }: { current: PlayerBreak }): ReactNode {
  const { t } = useTranslation('protection');
  const isDemo = useAppSelector(selectUser)?.isDemo;
  const withdraw = useHasRoute(WITHDRAW_PATH) && !isDemo && (
    <Link to={WITHDRAW_PATH} className={buttonClass({ variant: 'secondary' })}>
      {t('onBreak.withdraw')}
    </Link>
  );
  return (
    <Notice title={t(`onBreak.titles.${current.kind}`, { at: current.until })} action={withdraw}>
      {t('onBreak.text')}
    </Notice>
  );
}

export function NextStep({ step }: { step: ProtectionState['nextStep'] }): ReactNode {
  const { t } = useTranslation('protection');
  const hasPage = useHasRoute(STEP_PATHS[step ?? 'limits']);
  if (!step || !hasPage) return null;
  const link = (
    <Link
      to={STEP_PATHS[step]}
      className={buttonClass({ variant: step.startsWith('await') ? 'secondary' : 'primary' })}
    >
      {t(`next.${step}.action`)}
    </Link>
  );
  return (
    <Notice title={t(`next.${step}.title`)} action={link}>
      {t(`next.${step}.text`)}
    </Notice>
  );
}

function Standing(): ReactNode {
  const { state } = useProtection();
  if (state?.break) return <BreakNotice current={state.break} />;
  // The identity check has a prompt of its own.
  const isIdentityStep = state?.nextStep === 'verify' || state?.nextStep === 'await_verification';
  return state && !isIdentityStep && <NextStep step={state.nextStep} />;
}

/** The break that a player is on, or what a newcomer to a strict brand does next. */
export function Prompt(): ReactNode {
  const isStrict = useBrand().protectionProfile === 'strict';
  const isOnBreak = useAppSelector(({ auth }) => auth.userProfile?.isOnBreak);
  return (isStrict || isOnBreak) && <Standing />;
}
