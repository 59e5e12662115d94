import { Button } from '@pavilion/ui-kit';
import { clsx } from 'clsx';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTexts } from '../use-texts';
import styles from './cash-out.module.css';

interface CashOutButtonProps {
  /** What a full cash out gives, or gave. Null while there is no quote. */
  figure: ReactNode;
  /** Everything has been cashed out. */
  isDone: boolean;
  isOpen: boolean;
  onToggle(): void;
  className?: string;
}

/** Shows the live quote and opens the panel. After a full cash out it says so, and opens nothing. */
export function CashOutButton(props: CashOutButtonProps): ReactNode {
  const { figure, isDone, isOpen, onToggle, className } = props;
  const t = useTexts();
  return (
    <Button
      className={clsx(styles.opener, className)}
      variant="secondary"
      size="sm"
      {...(isDone
        ? { 'aria-disabled': true, icon: <Check aria-hidden /> }
        : { 'aria-expanded': isOpen, onClick: onToggle })}
    >
      {t(isDone ? 'cashOut.done' : 'cashOut.title')} {figure ?? (!isDone && <span aria-hidden>–</span>)}
    </Button>
  );
}
