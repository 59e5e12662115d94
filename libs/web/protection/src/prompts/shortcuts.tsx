import { LIMITS_PATH } from '@pavilion/contract/protection';
import { Card } from '@pavilion/ui-kit';
import { AlarmClock, Ban, ChartLine, CirclePause, DoorClosed, Gauge } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import styles from '../protection.module.css';
import { Prompt } from './prompt';

const TOOLS = [
  { hash: '', label: 'tabs.limits', Icon: Gauge },
  { hash: '#reality-check', label: 'check.name', Icon: AlarmClock },
  { hash: '#activity', label: 'tabs.activity', Icon: ChartLine },
  { hash: '#time-out', label: 'breaks.time-out.name', Icon: CirclePause },
  { hash: '#exclusion', label: 'breaks.exclusion.name', Icon: Ban },
  { hash: '#close', label: 'breaks.close.name', Icon: DoorClosed },
];

export function Shortcuts(): ReactNode {
  const { t } = useTranslation('protection');
  return (
    <>
      <Prompt />
      <Card title={t('title')} description={t('lead')}>
        <div className={styles.toolbox}>
          <ul className={styles.tools}>
            {TOOLS.map(({ hash, label, Icon }) => (
              <li key={label}>
                <Link to={LIMITS_PATH + hash}>
                  <Icon size={20} aria-hidden />
                  {t(label)}
                </Link>
              </li>
            ))}
          </ul>
        </div>
      </Card>
    </>
  );
}
