import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import styles from './figures.module.css';

export interface Figure {
  label: string;
  value: ReactNode;
  isGain?: boolean;
}

interface FiguresProps {
  /** One that is false is left out. */
  figures: readonly (Figure | false)[];
  /** `inline` puts each label beside its value. `totals` is for the foot of the slip. */
  look?: 'inline' | 'totals';
  className?: string;
}

/** A row of named amounts and odds. */
export function Figures({ figures, look, className }: FiguresProps): ReactNode {
  return (
    <dl className={clsx(styles.figures, className)} data-look={look}>
      {figures
        .filter((figure) => figure !== false)
        .map(({ label, value, isGain }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd data-gain={isGain}>{value}</dd>
          </div>
        ))}
    </dl>
  );
}
