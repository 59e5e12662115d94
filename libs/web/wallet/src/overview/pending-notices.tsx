import { Notice } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { HistoryLink } from '../frame/history-link';
import { useStatus } from '../frame/use-cashier';

const KINDS = ['deposit', 'withdrawal'] as const;

export function PendingNotices(): ReactNode {
  const { t } = useTranslation('wallet');
  const pending = useStatus().data?.pending;
  return KINDS.filter((kind) => pending?.[kind]).map((kind) => (
    <Notice key={kind} action={<HistoryLink kind={kind} />}>
      {t(`overview.pending.${kind}`, { amount: pending?.[kind] })}
    </Notice>
  ));
}
