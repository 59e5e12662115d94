import { useFormat } from '@pavilion/app-kit';
import {
  LIMIT_PERIODS,
  type LimitKind,
  type LimitPeriod,
  type PlayerLimits,
} from '@pavilion/contract/protection';
import { Button, Card, Progress } from '@pavilion/ui-kit';
import { Coins, TrendingDown, Wallet } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import styles from '../protection.module.css';
import { LimitForm } from './limit-form';
import { PendingChange } from './pending-change';

const ICONS = { deposit: <Wallet />, loss: <TrendingDown />, stake: <Coins /> };

export function LimitCard({ kind, state }: { kind: LimitKind; state: PlayerLimits }): ReactNode {
  const { t } = useTranslation('protection');
  const format = useFormat();
  const [editing, setEditing] = useState<LimitPeriod>();
  const limits = state.limits.filter((limit) => limit.kind === kind);

  function row(period: LimitPeriod): ReactNode {
    const limit = limits.find((each) => each.period === period);
    const pending = state.pending.find((each) => each.kind === kind && each.period === period);
    const action = t(limit ? 'limits.change' : 'limits.set');
    return (
      <li key={period} className={styles.limit}>
        <div className={styles.between}>
          <div className={styles.figure}>
            <small>{t(`periods.${period}`)}</small>
            {limit ? <strong>{format.money(limit.amount)}</strong> : t('limits.none')}
          </div>
          <Button
            variant="secondary"
            size="sm"
            aria-label={`${action}: ${t(`kinds.${kind}.name`)}, ${t(`periods.${period}`)}`}
            onClick={() => setEditing(period)}
          >
            {action}
          </Button>
        </div>
        {limit && (
          <>
            <Progress
              label={t('limits.used', { amount: limit.used })}
              value={limit.left === 0 ? 1 : limit.used / limit.amount}
              max={1}
              valueText={t('limits.left', { amount: limit.left })}
            />
            <small className={styles.muted}>{t('limits.resets', { at: limit.resetsAt })}</small>
            {pending && <PendingChange pending={pending} current={limit.amount} />}
          </>
        )}
      </li>
    );
  }

  return (
    <Card icon={ICONS[kind]} title={t(`kinds.${kind}.name`)} description={t(`kinds.${kind}.text`)}>
      <ul className={styles.limits}>{LIMIT_PERIODS.map(row)}</ul>
      {editing && (
        <LimitForm kind={kind} period={editing} limits={limits} onClose={() => setEditing(undefined)} />
      )}
    </Card>
  );
}
