import { Notice } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ButtonLink } from '../frame/button-link';
import { useStatus } from '../frame/use-cashier';

const LISTS = [
  ['deposit', '/deposit/list'],
  ['withdrawal', '/withdrawlist'],
] as const;

export function PendingNotices(): ReactNode {
  const { t } = useTranslation('wallet');
  const pending = useStatus().data?.pending;
  return LISTS.filter(([kind]) => pending?.[kind]).map(([kind, to]) => (
    <Notice
      key={kind}
      action={
        <ButtonLink to={to} variant="secondary" size="sm">
          {t(`history.${kind}.title`)}
        </ButtonLink>
      }
    >
      {t(`overview.pending.${kind}`, { amount: pending?.[kind] })}
    </Notice>
  ));
}
