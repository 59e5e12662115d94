import { labelKey } from '@pavilion/app-kit';
import { buttonClass } from '@pavilion/ui-kit';
import { clsx } from 'clsx';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import styles from './deposit-button.module.css';

export function DepositButton(): ReactNode {
  const { t } = useTranslation();
  const label = t(labelKey('wallet', 'addFunds'));
  return (
    <Link to="/gatewaylist" className={clsx(buttonClass({ size: 'sm' }), styles.button)} aria-label={label}>
      <Plus aria-hidden />
      <span>{label}</span>
    </Link>
  );
}
