import { useFormat, useNoticeText } from '@pavilion/app-kit';
import type { PlayerNotification } from '@pavilion/contract/site';
import { Badge } from '@pavilion/ui-kit';
import { CircleAlert, CircleCheck, Info, type LucideIcon, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import styles from './notifications.module.css';

const ICONS = new Map<string, LucideIcon>([
  ['success', CircleCheck],
  ['info', Info],
  ['warning', TriangleAlert],
]);

interface NotificationListProps {
  items: readonly PlayerNotification[];
  /** One that leads to a page was pressed. */
  onOpen: () => void;
}

export function NotificationList({ items, onOpen }: NotificationListProps): ReactNode {
  const { t } = useTranslation('notifications');
  const format = useFormat();
  const textOf = useNoticeText();

  return (
    <ul className={styles.list}>
      {items.map((item) => {
        const { title, message } = textOf(item);
        const Icon = ICONS.get(item.status) ?? CircleAlert;
        return (
          <li key={item.id} className={styles.item} data-new={!item.isRead || undefined}>
            <span className={styles.icon} data-status={item.status}>
              <Icon size={18} aria-hidden />
            </span>
            <div className={styles.words}>
              <div className={styles.heading}>
                <strong>
                  {item.link ? (
                    <Link to={item.link} className={styles.link} onClick={onOpen}>
                      {title}
                    </Link>
                  ) : (
                    title
                  )}
                </strong>
                {!item.isRead && <Badge tone="accent">{t('new')}</Badge>}
              </div>
              <p>{message}</p>
              <time dateTime={item.createdAt}>{format.dateTime(item.createdAt)}</time>
            </div>
          </li>
        );
      })}
    </ul>
  );
}
