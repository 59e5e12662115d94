import type { Chips } from '@pavilion/fairness';
import { Button, type ButtonProps } from '@pavilion/ui-kit';
import { Eraser, Repeat2, Undo2 } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './controls.module.css';
import type { ChipStack } from './use-chip-stack';

type ToolProps = ButtonProps & { label: string; isIdle?: boolean };

/** It shows its label where there is room. When it has nothing to do it stays focusable, so the keyboard keeps its place. */
export function Tool({ label, isIdle, onClick, ...rest }: ToolProps): ReactElement {
  return (
    <Button
      variant="secondary"
      className={styles.tool}
      title={label}
      aria-label={label}
      aria-disabled={isIdle}
      onClick={isIdle ? undefined : onClick}
      {...rest}
    >
      <span className={styles.toolLabel}>{label}</span>
    </Button>
  );
}

interface Props {
  stack: ChipStack;
  /** The chips of the last bet. */
  last: Chips;
  isLocked: boolean;
  extra?: ReactNode;
  /** The main button. */
  children: ReactNode;
}

export function ChipTools({ stack, last, isLocked, extra, children }: Props): ReactElement {
  const { t } = useTranslation('casino');
  return (
    <div className={styles.actions}>
      <div className={styles.tools}>
        <Tool
          label={t('tables.chips.undo')}
          icon={<Undo2 />}
          isIdle={isLocked || !stack.canUndo}
          onClick={stack.undo}
        />
        <Tool
          label={t('tables.chips.clear')}
          icon={<Eraser />}
          isIdle={isLocked || stack.chips.size === 0}
          onClick={stack.clear}
        />
        <Tool
          label={t('tables.chips.rebet')}
          icon={<Repeat2 />}
          isIdle={isLocked || last.size === 0}
          onClick={() => stack.add(last)}
        />
        {extra}
      </div>
      {children}
    </div>
  );
}
