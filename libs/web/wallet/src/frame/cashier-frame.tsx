import { useRealtimeEvent } from '@pavilion/realtime';
import { useAppDispatch } from '@pavilion/session';
import { PageHeading } from '@pavilion/ui-kit';
import { ArrowDownToLine, ArrowUpFromLine, ScrollText, Wallet } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { cashier } from '../api/endpoints';
import styles from './frame.module.css';

const SECTIONS = [
  ['wallet', '/cashier', Wallet],
  ['deposit', '/gatewaylist', ArrowDownToLine],
  ['withdrawal', '/withdraw', ArrowUpFromLine],
  ['statement', '/account-statement', ScrollText],
] as const;

interface CashierFrameProps {
  section: (typeof SECTIONS)[number][0];
  title: ReactNode;
  description?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

/** What every cashier page shares. It also keeps them current, since each decision arrives over the socket. */
export function CashierFrame({ section, children, ...heading }: CashierFrameProps): ReactNode {
  const { t } = useTranslation('wallet');
  const dispatch = useAppDispatch();
  const refresh = (): void => void dispatch(cashier.invalidate('Cashier'));
  useRealtimeEvent('notified', refresh);
  useRealtimeEvent('balance_changed', refresh);

  return (
    <div className={styles.page}>
      <nav className={styles.sections} aria-label={t('sections.label')}>
        {SECTIONS.map(([name, to, Icon]) => (
          <Link key={name} to={to} aria-current={name === section || undefined}>
            <Icon size={18} aria-hidden />
            {t(`sections.${name}`)}
          </Link>
        ))}
      </nav>
      <PageHeading {...heading} />
      {children}
    </div>
  );
}
