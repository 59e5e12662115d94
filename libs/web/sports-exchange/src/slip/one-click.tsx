import { useFormat } from '@pavilion/app-kit';
import { useQuickStakes, useSlip, useSlipShape } from '@pavilion/bet-slip';
import { selectIsSignedIn, useAppSelector } from '@pavilion/session';
import { Button, Segmented, Switch, useSettled } from '@pavilion/ui-kit';
import { Zap } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { distinct } from '../list/match-filter';
import styles from './slip.module.css';

/** Turns one-click betting on, at the smallest stake. It is off again at the next load of the page. */
export function OneClick({ className }: { className?: string }): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const format = useFormat();
  const stakes = distinct([...useQuickStakes()]);
  const { oneClickStake, dispatch } = useSlip();
  const setStake = (stake: number | null): void => dispatch({ type: 'oneClickSet', stake });
  const isEarly = !useSettled(useSlipShape()).isSettled && oneClickStake === null;
  if (!useAppSelector(selectIsSignedIn)) return null;

  return (
    <div className={`${styles.oneClick} ${className}`} data-on={oneClickStake !== null}>
      <Switch
        label={t('oneClick.title')}
        checked={oneClickStake !== null}
        aria-disabled={isEarly || undefined}
        onChange={(event) => setStake(event.target.checked && !isEarly ? Math.min(...stakes) : null)}
      />
      {oneClickStake !== null && (
        <>
          <Segmented
            block
            label={t('oneClick.stake')}
            value={String(oneClickStake)}
            onChange={(value) => setStake(Number(value))}
            options={stakes.map((stake) => ({ value: String(stake), label: format.number(stake) }))}
          />
          <p>{t('oneClick.warning', { stake: oneClickStake })}</p>
        </>
      )}
    </div>
  );
}

/** On a phone the switch scrolls out of view, so this floats over the page while one-click betting is on. */
export function OneClickOff(): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const format = useFormat();
  const { oneClickStake, dispatch } = useSlip();
  if (oneClickStake === null) return null;
  return (
    <Button
      className={styles.armed}
      variant="secondary"
      icon={<Zap />}
      onClick={() => dispatch({ type: 'oneClickSet', stake: null })}
    >
      {t('oneClick.turnOff', { stake: format.number(oneClickStake) })}
    </Button>
  );
}
