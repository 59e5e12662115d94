import { pocketColour } from '@pavilion/fairness';
import type { ReactElement } from 'react';
import felt from '../../tables/felt/felt.module.css';
import styles from './roulette.module.css';
import { usePocketName } from './use-spot-name';

export function Pocket({ result }: { result: number }): ReactElement {
  const nameOf = usePocketName();
  return (
    <span className={felt.colours} role="img" aria-label={nameOf(result)}>
      <span className={styles.pocket} data-colour={pocketColour(result)}>
        {result}
      </span>
    </span>
  );
}
