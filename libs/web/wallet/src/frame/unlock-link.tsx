import { useHasRoute } from '@pavilion/app-kit';
import type { ErrorParams } from '@pavilion/contract';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ButtonLink } from './button-link';

const LABELS: Record<string, string> = {
  '/kyc': 'unlock.kyc',
  '/limits': 'unlock.limits',
  '/gatewaylist': 'unlock.deposit',
  '/deposit/list': 'unlock.requests',
  '/withdrawlist': 'unlock.requests',
  '/contactus': 'unlock.contact',
};

type Props = { refusal: { params?: ErrorParams }; fallback?: string };

/** Leads to the page that a refusal names, if this brand has it. */
export function UnlockLink({ refusal, fallback = '' }: Props): ReactNode {
  const { t } = useTranslation('wallet');
  const to = String(refusal.params?.unlockAt ?? fallback);
  const path = to.replace(/[?#].*/, '');
  return useHasRoute(path) && <ButtonLink to={to}>{t(LABELS[path] ?? 'unlock.other')}</ButtonLink>;
}
