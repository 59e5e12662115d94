import { clsx } from 'clsx';
import styles from './button.module.css';

export interface ButtonLook {
  /** @default primary */
  variant?: 'primary' | 'secondary' | 'ghost' | 'danger' | 'back' | 'lay';
  /** @default md */
  size?: 'sm' | 'md' | 'lg';
  /** Takes the full width. */
  block?: boolean;
}

/** A button's look, for a link that should wear it. */
export function buttonClass({ variant = 'primary', size = 'md', block }: ButtonLook = {}): string {
  return clsx(styles.button, styles[variant], styles[size], block && styles.block);
}
