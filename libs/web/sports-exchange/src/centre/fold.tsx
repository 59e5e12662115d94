import { Card } from '@pavilion/ui-kit';
import { ChevronDown } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import styles from './centre.module.css';

interface FoldProps {
  title: string;
  icon?: ReactNode;
  /** At the end of the heading. */
  figure: ReactNode;
  startsOpen: boolean;
  /** Called only while it is open, since an innings has hundreds of rows. */
  children(): ReactNode;
}

/** An innings or a set, which opens under its heading. It stays as the reader left it when the next one begins. */
export function Fold({ title, icon, figure, startsOpen, children }: FoldProps): ReactNode {
  const [isOpen, setOpen] = useState(startsOpen);
  return (
    <Card flush aria-label={title} className={styles.fold}>
      <h2>
        <button type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {icon}
          <span>{title}</span> <b>{figure}</b>
          <ChevronDown aria-hidden />
        </button>
      </h2>
      {isOpen && children()}
    </Card>
  );
}
