import { AmountField, Button } from '@pavilion/ui-kit';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './game-layout.module.css';
import type { Stake } from './use-stake';

export function StakeField({ stake, disabled }: { stake: Stake; disabled?: boolean }): ReactElement {
  const { t } = useTranslation('casino');
  const scaleButton = (percent: number, face: string, label: string): ReactElement => (
    <Button
      variant="ghost"
      size="sm"
      className={styles.scale}
      title={label}
      aria-label={`${face} ${label}`}
      disabled={disabled}
      onClick={() => stake.scale(percent)}
    >
      {face}
    </Button>
  );
  return (
    <AmountField
      label={t('stake.label')}
      value={stake.text}
      onValueChange={stake.setText}
      error={stake.problem}
      disabled={disabled}
      maxLength={16}
      unit={
        <>
          {scaleButton(50, '½', t('stake.halve'))}
          {scaleButton(200, '2×', t('stake.double'))}
        </>
      }
    />
  );
}
