import { useFormat, useOddsText } from '@pavilion/app-kit';
import {
  type Hindrance,
  isStakeMistake,
  SlipMessage,
  SlipSubmit,
  useStakeMistakeText,
} from '@pavilion/bet-slip';
import { amountToNumber } from '@pavilion/money';
import { CommitButton } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './slip.module.css';
import type { SlipForm } from './use-slip-form';

function useHindrance({ summary: { blocked, staked }, situation }: SlipForm): Hindrance | null {
  const { t } = useTranslation('sportsbook');
  const stakeMistakeText = useStakeMistakeText();
  const { limits, offers, balance = 0 } = situation;
  if (!blocked) return null;
  if (!isStakeMistake(blocked)) {
    const text = t(`blocked.${blocked}`, { payout: offers?.maxPayout });
    return { tone: blocked === 'stale' || blocked === 'suspended' ? 'wait' : 'fault', text };
  }
  const figures = { min: limits.minStake, max: limits.maxStake, needed: amountToNumber(staked), balance };
  return { tone: blocked === 'stake_empty' ? 'hint' : 'fault', text: stakeMistakeText(blocked, figures) };
}

export function SlipFooter({ form, messageId }: { form: SlipForm; messageId: string }): ReactNode {
  const { t } = useTranslation('sportsbook');
  const format = useFormat();
  const oddsText = useOddsText();
  const hindrance = useHindrance(form);
  const { state, summary, control, send } = form;
  const isPlaced = state.placing.step === 'done';
  const seconds = Math.max(...summary.lines.map(({ delayMs }) => delayMs)) / 1000;
  const totals = [
    summary.mode === 'accumulator' && { label: t('bet.odds'), value: oddsText(summary.odds) },
    { label: t('slip.staked'), value: format.money(summary.staked) },
    { label: t('bet.toReturn'), value: format.money(summary.returns), isGain: true },
  ];

  return (
    <>
      {!isPlaced && (
        <SlipMessage
          id={messageId}
          className={styles.message}
          placing={state.placing}
          blocked={hindrance}
          hint={seconds > 0 && t('slip.delay', { seconds })}
        />
      )}
      <SlipSubmit
        control={control}
        labels={{
          place: t('action.place', { count: summary.slip.bets.length }),
          accept: t('action.acceptOdds'),
        }}
        blockedBy={hindrance ? messageId : undefined}
        totals={isPlaced ? undefined : totals}
        onDone={() => send({ type: 'cleared' })}
      >
        {isPlaced && (
          <CommitButton
            className={styles.reuse}
            variant="secondary"
            size="lg"
            onClick={() => send({ type: 'edited', change: {} })}
          >
            {t('receipt.reuse')}
          </CommitButton>
        )}
      </SlipSubmit>
    </>
  );
}
