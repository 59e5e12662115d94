import { isMethod, type MethodCode, type PaymentMethod } from '@pavilion/contract/cashier';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import styles from './frame.module.css';

interface Mark {
  /** A path in a square of 24. Our own picture of what the method is, since no company's mark may be shown. */
  readonly drawing: string;
  /** One of the theme's series colours. */
  readonly series: 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8;
}

const MARKS: Record<PaymentMethod, Mark> = {
  m_bkash: {
    drawing:
      'M8 3h8a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H8a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2ZM12 15V8M9.5 10.5 12 8l2.5 2.5M11 18h2',
    series: 2,
  },
  m_nagad: {
    drawing: 'M4 8h14a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V8l11-4 1.5 4M20 12h-4a2 2 0 0 0 0 4h4',
    series: 3,
  },
  m_paytm: {
    drawing:
      'M3 8V5a2 2 0 0 1 2-2h3M16 3h3a2 2 0 0 1 2 2v3M21 16v3a2 2 0 0 1-2 2h-3M8 21H5a2 2 0 0 1-2-2v-3M9 7.5h6M9 10.5h6M10.5 7.5c4 0 4 6-1.5 6l4.5 3.5',
    series: 4,
  },
  m_binance_tron: { drawing: 'M12 3 20 7.5v9L12 21l-8-4.5v-9ZM4 7.5l8 4.5 8-4.5M12 12v9', series: 5 },
  m_binance_bsc: {
    drawing: 'M4 4h6v6H4ZM14 14h6v6h-6ZM10 7h5a2 2 0 0 1 2 2v5M14 17H9a2 2 0 0 1-2-2v-5',
    series: 6,
  },
  fastpayme: { drawing: 'M13 3 5 13.5h6L10.5 21 19 10.5h-6Z', series: 7 },
  bank: { drawing: 'M3 9.5 12 4l9 5.5ZM6 13v4M12 13v4M18 13v4M3 20.5h18', series: 1 },
  card: {
    drawing: 'M5 5h14a2 2 0 0 1 2 2v10a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2ZM3 10h18M7 15h4',
    series: 8,
  },
};

export function MethodMark({ method, large }: { method: MethodCode; large?: boolean }): ReactNode {
  // A brand's own method has no drawing, and another provider may name one that is none of ours.
  const { drawing, series } = MARKS[isMethod(method) ? method : 'bank'];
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
