import type { ReferralQualification } from '@pavilion/contract/referral';
import { Card } from '@pavilion/ui-kit';
import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './affiliate.module.css';

const TOPICS = ['revenue', 'qualified', 'losses', 'terms', 'conduct'] as const;

export function Questions({ qualification }: { qualification: ReferralQualification }): ReactNode {
  const { t } = useTranslation('referral');
  return (
    <Card title={t('questions.title')}>
      {TOPICS.map((topic, index) => (
        <details key={topic} className={styles.question} open={index === 0}>
          <summary>
            {t(`questions.${topic}.ask`)}
            <ChevronDown aria-hidden size={18} />
          </summary>
          <p>{t(`questions.${topic}.answer`, { ...qualification })}</p>
        </details>
      ))}
    </Card>
  );
}
