import { useFormat } from '@pavilion/app-kit';
import {
  type Hindrance,
  isLocked,
  isStakeMistake,
  MAX_TYPED_LENGTH,
  QuickStakes,
  SlipMessage,
  useStakeMistakeText,
} from '@pavilion/bet-slip';
import { amountToNumber, ZERO } from '@pavilion/money';
import { AmountField, Badge } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './slip.module.css';
import { isStaked, type Row, type Situation } from './slip-summary';

function useHindrance(
  { blocked, count, cost, balance }: Row,
  { limits, maxPayout }: Situation,
): Hindrance | null {
  const { t } = useTranslation('sportsbook');
  const stakeMistakeText = useStakeMistakeText();
  if (!blocked) return null;
  if (blocked === 'stake_too_high' && count > 1) return { tone: 'fault', text: t('blocked.cost', limits) };
  if (isStakeMistake(blocked)) {
    const funds = { needed: amountToNumber(cost), balance: amountToNumber(balance ?? ZERO) };
    return { tone: 'fault', text: stakeMistakeText(blocked, { ...limits, ...funds }) };
  }
  const tone = blocked === 'stale' || blocked === 'suspended' ? 'wait' : 'fault';
  return { tone, text: t(`blocked.${blocked}`, { payout: maxPayout }) };
}

interface StakeRowProps {
  row: Row;
  situation: Situation;
  name: string;
  messageId: string;
  /** The quick stakes stand under this row, and fill it. */
  isActive: boolean;
  onFocus(): void;
  onStake(stake: string): void;
  action?: ReactNode;
  /** What it is a bet on. */
  children: ReactNode;
}

/** One bet with its stake, what that costs and returns, and what stands in its way. */
export function StakeRow(props: StakeRowProps): ReactNode {
  const { row, situation, name, messageId, isActive, onFocus, onStake, action, children } = props;
  const { t } = useTranslation('sportsbook');
  const format = useFormat();
  const hindrance = useHindrance(row, situation);
  const { entry, blocked, count, cost, returns } = row;
  const isPlaced = entry?.placing.step === 'done';
  const isFixed = entry !== undefined && isLocked(entry.placing);
  const isAtFault = isStaked(row) && (blocked === 'payout' || isStakeMistake(blocked ?? null));

  return (
    <div
      className={styles.row}
      role="group"
      aria-label={name}
      data-trouble={row.lines.some(({ trouble }) => trouble) || undefined}
    >
      <div className={styles.names}>{children}</div>
      {isPlaced ? (
        <Badge tone="positive">{t('slip.singlePlaced')}</Badge>
      ) : (
        <AmountField
          name="stake"
          label={t(count > 1 ? 'slip.stakeEach' : 'slip.stake')}
          hideLabel
          placeholder={t('slip.stake')}
          maxLength={MAX_TYPED_LENGTH}
          enterKeyHint="send"
          value={entry?.stake ?? ''}
          readOnly={isFixed}
          aria-invalid={isAtFault || undefined}
          aria-describedby={isAtFault ? messageId : undefined}
          onFocus={onFocus}
          onValueChange={onStake}
        />
      )}
      <div>{action}</div>
      {isActive && !isPlaced && <QuickStakes className={styles.wide} disabled={isFixed} onPick={onStake} />}
      {isStaked(row) && (
        <SlipMessage
          id={messageId}
          className={styles.rowMessage}
          placing={row.entry.placing}
          blocked={hindrance}
          hint={
            <>
              {count > 1 && `${t('slip.cost', { cost: format.money(cost) })} · `}
              {t('bet.toReturn')} <b>{format.money(returns)}</b>
            </>
          }
        />
      )}
    </div>
  );
}
