import { useBrand } from '@pavilion/app-kit';
import { REALITY_CHECK_MINUTES } from '@pavilion/contract/protection';
import { useAppDispatch } from '@pavilion/session';
import { Card, Segmented } from '@pavilion/ui-kit';
import { AlarmClock } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { setRealityCheck } from '../endpoints';
import styles from '../protection.module.css';
import { useAnchor } from '../use-anchor';

const OFF = 'off';

export function RealityCheckCard({ minutes }: { minutes: number | null }): ReactNode {
  const { t } = useTranslation('protection');
  const isAlwaysOn = useBrand().protectionProfile === 'strict';
  const dispatch = useAppDispatch();
  function choose(value: string): void {
    const chosen = REALITY_CHECK_MINUTES.find((each) => String(each) === value) ?? null;
    void dispatch(setRealityCheck({ body: { minutes: chosen } }, { isAwaited: true }));
  }
  const anchor = useAnchor('reality-check');
  const intervals = REALITY_CHECK_MINUTES.map((each) => ({
    value: String(each),
    label: t('check.minutes', { minutes: each }),
  }));
  return (
    <Card
      {...anchor}
      className={styles.anchored}
      icon={<AlarmClock />}
      title={t('check.name')}
      description={isAlwaysOn ? `${t('check.text')} ${t('check.alwaysOn')}` : t('check.text')}
    >
      <Segmented
        block
        className={styles.choices}
        label={t('check.every')}
        value={String(minutes ?? OFF)}
        onChange={choose}
        options={isAlwaysOn ? intervals : [{ value: OFF, label: t('check.off') }, ...intervals]}
      />
    </Card>
  );
}
