import { useErrorText } from '@pavilion/app-kit';
import type { RequestKind } from '@pavilion/contract/cashier';
import { Card, EmptyState } from '@pavilion/ui-kit';
import { LockKeyhole } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DemoInvitation } from './demo-invitation';
import { LoadError } from './load-error';
import { UnlockLink } from './unlock-link';
import { useIsDemo, useStatus } from './use-cashier';

interface UnlockedProps {
  kind: RequestKind;
  skeleton: ReactNode;
  /** The codes of refusals that do not concern the children. */
  despite?: readonly string[];
  children: ReactNode;
}

/** Shows why a request would be refused in place of its form, so that nobody pays or types for nothing. */
export function Unlocked({ kind, skeleton, despite, children }: UnlockedProps): ReactNode {
  const { t } = useTranslation('wallet');
  const errorText = useErrorText();
  const isDemo = useIsDemo();
  const status = useStatus();
  const lock = status.data?.locks[kind];

  if (isDemo) return <DemoInvitation />;
  if (status.isLoading) return skeleton;
  if (status.error && !status.data) return <LoadError query={status} />;
  if (!lock || despite?.includes(lock.code)) return children;
  return (
    <Card>
      <EmptyState
        icon={<LockKeyhole />}
        title={t(`locked.${kind}`)}
        description={errorText(lock)}
        action={<UnlockLink refusal={lock} fallback="/contactus" />}
      />
    </Card>
  );
}
