import type { ReactNode } from 'react';

interface MenuItem {
  id: string;
  label: ReactNode;
  icon?: ReactNode;
  onSelect: () => void;
  /** Set on every item, true or false, to make the menu a choice of one. */
  checked?: boolean;
  danger?: boolean;
  /** Draws a line above the item. */
  separated?: boolean;
}

export interface MenuProps {
  /** The button's name. Include any text that the button shows. */
  label: string;
  /** What the button shows. */
  trigger: ReactNode;
  /** Replaces the button's look. */
  triggerClassName?: string;
  header?: ReactNode;
  /** @default end */
  align?: 'start' | 'end';
  items: readonly MenuItem[];
}
