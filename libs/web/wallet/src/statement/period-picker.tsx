import { isWholeDay, lastDays, type Period } from '@pavilion/app-kit';
import { DateField, Segmented } from '@pavilion/ui-kit';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './statement.module.css';

const PRESET_DAYS = [1, 7, 30, 365];

type Props = { period: Period; onChange(period: Period): void };

/** It reports only a period that is whole and in order. */
export function PeriodPicker({ period, onChange }: Props): ReactNode {
  const { t } = useTranslation('wallet');
  const [typed, setTyped] = useState(period);
  const isWhole = ({ from, to }: Period): boolean => isWholeDay(from) && isWholeDay(to);
  const preset = PRESET_DAYS.find(
    (days) => lastDays(days).from === typed.from && lastDays(days).to === typed.to,
  );

  function change(next: Period): void {
    setTyped(next);
    if (isWhole(next) && next.from <= next.to) onChange(next);
  }

  return (
    <div className={styles.period}>
      <Segmented
        block
        className={styles.presets}
        label={t('statement.period')}
        value={String(preset)}
        onChange={(days) => change(lastDays(Number(days)))}
        options={PRESET_DAYS.map((days) => ({ value: String(days), label: t(`statement.presets.${days}`) }))}
      />
      <DateField
        label={t('statement.from')}
        value={typed.from}
        onChange={({ target }) => change({ ...typed, from: target.value })}
      />
      <DateField
        label={t('statement.to')}
        value={typed.to}
        error={isWhole(typed) && typed.from > typed.to && t('errors.DATE_RANGE_INVALID')}
        onChange={({ target }) => change({ ...typed, to: target.value })}
      />
    </div>
  );
}
