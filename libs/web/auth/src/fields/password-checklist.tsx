import { hasPasswordLength, PASSWORD_INGREDIENTS } from '@pavilion/contract/accounts';
import { Check, Circle } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from '../panels/panels.module.css';

/** Ticks off what a strong password needs while it is typed. */
export function PasswordChecklist({ password }: { password: string }): ReactNode {
  const { t } = useTranslation('auth');
  const needs = [
    { need: 'length', isMet: hasPasswordLength(password) },
    ...Object.entries(PASSWORD_INGREDIENTS).map(([need, pattern]) => ({
      need,
      isMet: pattern.test(password),
    })),
  ];
  return (
    <ul className={styles.checklist}>
      {needs.map(({ need, isMet }) => (
        <li key={need} data-met={isMet}>
          {isMet ? <Check role="img" aria-label={t('checklist.met')} /> : <Circle aria-hidden />}
          {t(`checklist.${need}`)}
        </li>
      ))}
    </ul>
  );
}
