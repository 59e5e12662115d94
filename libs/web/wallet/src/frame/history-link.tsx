import type { RequestKind } from '@pavilion/contract/cashier';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ButtonLink } from './button-link';

const LISTS = { deposit: '/deposit/list', withdrawal: '/withdrawlist' };

export function HistoryLink({ kind, icon }: { kind: RequestKind; icon?: ReactNode }): ReactNode {
  const { t } = useTranslation('wallet');
  return (
    <ButtonLink to={LISTS[kind]} variant="secondary" size="sm">
      {icon}
      {t(`history.${kind}.title`)}
    </ButtonLink>
  );
}
