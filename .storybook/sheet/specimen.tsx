import { clsx } from 'clsx';
import { CircleCheck, CircleX } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Prose } from './prose';
import styles from './specimen.module.css';

const VERDICTS = { good: ['Do', CircleCheck], bad: ['Don’t', CircleX] } as const;

interface SpecimenProps {
  verdict?: keyof typeof VERDICTS;
  text: string;
  children: ReactNode;
}

/** Real components, with a line about them. */
export function Specimen({ verdict, text, children }: SpecimenProps): ReactElement {
  const [word, Icon] = verdict ? VERDICTS[verdict] : [];
  return (
    <figure className={clsx(styles.specimen, verdict && styles[verdict])}>
      <div className={styles.shows}>
        <div>{children}</div>
      </div>
      <figcaption>
        {Icon && (
          <b className={styles.verdict}>
            <Icon size={18} /> {word}
          </b>
        )}
        <p>
          <Prose>{text}</Prose>
        </p>
      </figcaption>
    </figure>
  );
}
