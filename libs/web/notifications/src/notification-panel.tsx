import { useHasRoute, useSite } from '@pavilion/app-kit';
import { NOTIFICATION_KEPT_DAYS } from '@pavilion/contract/site';
import { Button, buttonClass, EmptyState, ErrorState, SidePanel, SkeletonRows } from '@pavilion/ui-kit';
import { Bell } from 'lucide-react';
import { type ReactNode, Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { NotificationList } from './notification-list';
import styles from './notifications.module.css';
import { useInbox } from './use-inbox';

export function NotificationPanel({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation('notifications');
  const inbox = useInbox();
  const isCasino = useSite().layout.focus === 'casino';
  const next = isCasino ? '/casino' : '/sports';
  const hasNext = useHasRoute(next);
  const skeleton = <SkeletonRows rows={4} label={t('loading')} />;
  const failure = inbox.hasFailed && (
    <ErrorState title={t('failed')} retryLabel={t('retry')} onRetry={inbox.retry} />
  );

  function content(): ReactNode {
    if (inbox.isLoading) return skeleton;
    if (inbox.items.length === 0) {
      const action = hasNext && (
        <Link to={next} className={buttonClass({ variant: 'secondary' })} onClick={onClose}>
          {t(isCasino ? 'empty.toGames' : 'empty.action')}
        </Link>
      );
      return (
        failure || (
          <EmptyState
            icon={<Bell />}
            title={t('empty.title')}
            description={t(isCasino ? 'empty.news' : 'empty.text')}
            action={action}
          />
        )
      );
    }
    return (
      <Suspense fallback={skeleton}>
        <NotificationList items={inbox.items} onOpen={onClose} />
        {failure || (
          <div className={styles.end}>
            {inbox.showOlder ? (
              <Button variant="secondary" block busy={inbox.isLoadingOlder} onClick={inbox.showOlder}>
                {t('older')}
              </Button>
            ) : (
              <p>{t('kept', { days: NOTIFICATION_KEPT_DAYS })}</p>
            )}
          </div>
        )}
      </Suspense>
    );
  }

  return (
    <SidePanel open onClose={onClose} title={t('title')} closeLabel={t('close')}>
      {content()}
    </SidePanel>
  );
}
