import { useRealtimeEvent } from '@pavilion/realtime';
import { selectIsSignedIn, useAppDispatch, useAppSelector } from '@pavilion/session';
import { IconButton } from '@pavilion/ui-kit';
import { Bell as BellIcon } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { inbox, unreadQuery } from './endpoints';

const NotificationPanel = lazy(async () => ({
  default: (await import('./notification-panel')).NotificationPanel,
}));

/** The header's bell: how many notifications are unread, and the way into them. */
export function Bell(): ReactNode {
  const { t } = useTranslation('notifications');
  const dispatch = useAppDispatch();
  const isSignedIn = useAppSelector(selectIsSignedIn);
  const [isOpen, setIsOpen] = useState(false);
  const count = unreadQuery.useQuery(undefined, { skip: !isSignedIn }).currentData?.unreadCount ?? 0;

  const refresh = (): unknown => dispatch(inbox.invalidate('Unread', 'Notifications'));
  useRealtimeEvent('notified', refresh);
  useRealtimeEvent('notifications_read', () => dispatch(inbox.invalidate('Unread')));
  useRealtimeEvent('brand_changed', refresh);

  return (
    <>
      <IconButton
        label={count > 0 ? t('bell', { count }) : t('title')}
        icon={<BellIcon />}
        count={count}
        aria-haspopup="dialog"
        onClick={() => setIsOpen(true)}
      />
      <Suspense>{isOpen && <NotificationPanel onClose={() => setIsOpen(false)} />}</Suspense>
    </>
  );
}
