import { useFormat } from '@pavilion/app-kit';
import { DEFAULT_STAKE_BUTTONS } from '@pavilion/contract/accounts';
import { selectProfile, useAppSelector } from '@pavilion/session';
import { AmountField, type AmountFieldProps, Button } from '@pavilion/ui-kit';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { useTexts } from '../use-texts';
import styles from './slip.module.css';

export const MAX_TYPED_LENGTH = 24;

export const useQuickStakes = (): readonly number[] =>
  useAppSelector((state) => selectProfile(state)?.preferences?.stakeButtons) ?? DEFAULT_STAKE_BUTTONS;

interface QuickStakesProps {
  disabled?: boolean;
  onPick(stake: string): void;
  className?: string;
}

export function QuickStakes({ disabled, onPick, className }: QuickStakesProps): ReactNode {
  const t = useTexts();
  const format = useFormat();
  return (
    <div className={clsx(styles.stakes, className)} role="group" aria-label={t('slip.quickStakes')}>
      {useQuickStakes().map((stake, index) => (
        <Button
          key={index}
          variant="secondary"
          size="sm"
          disabled={disabled}
          onClick={() => onPick(String(stake))}
        >
          {format.number(stake)}
        </Button>
      ))}
    </div>
  );
}

interface StakeFieldProps extends AmountFieldProps {
  /** Stands before the field, on its line. */
  price?: ReactNode;
}

/** The stake as typed, with the player's quick stakes beneath it. */
export function StakeField({ price, ...field }: StakeFieldProps): ReactNode {
  return (
    <>
      <div className={price ? styles.fields : undefined}>
        {price}
        <AmountField name="stake" maxLength={MAX_TYPED_LENGTH} enterKeyHint="send" {...field} />
      </div>
      <QuickStakes disabled={field.readOnly} onPick={field.onValueChange} />
    </>
  );
}
