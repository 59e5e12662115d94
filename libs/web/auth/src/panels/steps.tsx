import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useAuthSettings } from '../flow/use-auth-settings';
import styles from './panels.module.css';

type Step = 'mobile' | 'verify' | 'details';

/** How far along the registration is. */
export function Steps({ current }: { current: Step }): ReactNode {
  const { t } = useTranslation('auth');
  const steps: Step[] = useAuthSettings().otpRequired
    ? ['mobile', 'verify', 'details']
    : ['mobile', 'details'];
  const reached = steps.indexOf(current);
  return (
    <ol className={styles.steps}>
      {steps.map((step, index) => (
        <li key={step} data-reached={index <= reached} aria-current={index === reached ? 'step' : undefined}>
          {index < reached && <Check aria-hidden />}
          {t(`steps.${step}`)}
        </li>
      ))}
    </ol>
  );
}
