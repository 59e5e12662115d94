import { isApiError } from '@pavilion/api-client';
import { useBrand, useErrorText } from '@pavilion/app-kit';
import { selectUser, useAppSelector } from '@pavilion/session';
import { buttonClass, Notice } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation } from 'react-router-dom';

/** Why the server refused, with a link to the page that lifts the refusal if there is one. */
export function Refusal({ error }: { error: unknown }): ReactNode {
  const { t } = useTranslation('casino');
  const errorText = useErrorText();
  const { pathname } = useLocation();
  const hasCashier = useBrand().features.includes('wallet');
  const isDemo = useAppSelector(selectUser)?.isDemo;
  if (!error) return null;

  const { code, params } = isApiError(error) ? error : { code: undefined, params: undefined };
  const needsFunds = code === 'INSUFFICIENT_FUNDS' && hasCashier && !isDemo;
  const to = needsFunds ? '/cashier' : params?.unlockAt;
  const labels: Record<string, string> = { '/cashier': t('wayOut.deposit'), '/kyc': t('wayOut.verify') };
  const wayOut = typeof to === 'string' && /^\/\w/.test(to) && to !== pathname && (
    <Link to={to} className={buttonClass({ variant: 'secondary', size: 'sm' })}>
      {labels[to] ?? t('wayOut.other')}
    </Link>
  );
  return (
    <Notice tone="negative" action={wayOut}>
      {errorText(error)}
    </Notice>
  );
}
