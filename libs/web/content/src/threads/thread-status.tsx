import type { OwnThreadSummary } from '@pavilion/contract/support';
import { Badge } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

const TONES = { open: 'info', answered: 'positive', closed: 'neutral', unread: 'accent' } as const;

export function ThreadStatus({ thread }: { thread: OwnThreadSummary }): ReactNode {
  const { t } = useTranslation('content');
  const status = thread.hasUnread ? 'unread' : thread.status;
  return <Badge tone={TONES[status]}>{t(`threads.statuses.${status}`)}</Badge>;
}
