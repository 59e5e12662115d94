import { useErrorText } from '@pavilion/app-kit';
import type { RequestKind } from '@pavilion/contract/cashier';
import { Notice } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { HistoryLink } from './history-link';
import { UnlockLink } from './unlock-link';
import { useStatus } from './use-cashier';

/** Why staff cannot approve the withdrawals that are waiting, and where that is put right. */
export function HoldNotice(): ReactNode {
  const { t } = useTranslation('wallet');
  const errorText = useErrorText();
  const status = useStatus().data;
  if (!status?.hold) return null;
  return (
    <Notice
      tone="warning"
      title={t('hold.title', { amount: status.pending.withdrawal })}
      action={<UnlockLink refusal={status.hold} fallback="/contactus" />}
    >
      {errorText(status.hold)}
    </Notice>
  );
}

/** Above a form, it also shows a request whose reply never came, so that nobody sends it again. */
export function PendingNotice({ kind }: { kind: RequestKind }): ReactNode {
  const { t } = useTranslation('wallet');
  const status = useStatus().data;
  if (!status?.pending[kind]) return null;
  if (kind === 'withdrawal' && status.hold) return <HoldNotice />;
  return (
    <Notice action={<HistoryLink kind={kind} />}>
      {t(`overview.pending.${kind}`, { amount: status.pending[kind] })}
    </Notice>
  );
}
