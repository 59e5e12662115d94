import { Button } from '@pavilion/ui-kit';
import { ArrowLeft, ChevronRight } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import styles from './doors.module.css';

export interface Door {
  name: string;
  detail: string;
  badge?: ReactNode;
  onOpen: () => void;
}

/** Things that each open in place of the tab. */
export function Doors({ doors }: { doors: readonly Door[] }): ReactElement {
  return (
    <ul className={styles.doors}>
      {doors.map(({ name, detail, badge, onOpen }) => (
        <li key={name}>
          <button type="button" onClick={onOpen}>
            <span>
              <b>{name}</b> <small>{detail}</small>
            </span>
            {badge}
            <ChevronRight aria-hidden />
          </button>
        </li>
      ))}
    </ul>
  );
}

/** The way back from behind a door. It takes the focus, which the door's button had, and so the scroll too. */
export function BackTo({ label, onClick }: { label: string; onClick: () => void }): ReactElement {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    button.current?.focus({ preventScroll: true });
    button.current?.closest('section')?.scrollIntoView?.({ block: 'start' });
  }, []);
  return (
    <Button ref={button} variant="ghost" size="sm" icon={<ArrowLeft />} onClick={onClick}>
      {label}
    </Button>
  );
}
