import type { PaymentMethod } from '@pavilion/contract/cashier';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { GATEWAY_LOOKS, type Mark } from '../gateways';
import styles from './frame.module.css';

const MARKS: Record<PaymentMethod, Mark> = {
  ...GATEWAY_LOOKS,
  fastpayme: { drawing: 'M13 3 5 13.5h6L10.5 21 19 10.5h-6Z', series: 7 },
  bank: { drawing: 'M3 9.5 12 4l9 5.5ZM6 13v4M12 13v4M18 13v4M3 20.5h18', series: 1 },
  card: {
    drawing: 'M5 5h14a2 2 0 0 1 2 2v10a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2ZM3 10h18M7 15h4',
    series: 8,
  },
};

export function MethodMark({ method, large }: { method: PaymentMethod; large?: boolean }): ReactNode {
  // Another provider may name a method that is none of ours.
  const { drawing, series } = MARKS[method] ?? MARKS.bank;
  return (
    <span
      className={clsx(styles.mark, large && styles.large)}
      style={{ color: `var(--color-series-${series})` }}
      aria-hidden
    >
      <svg viewBox="0 0 24 24">
        <path d={drawing} />
      </svg>
    </span>
  );
}
