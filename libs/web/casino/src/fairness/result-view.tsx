import type { ReactElement } from 'react';
import { VERIFIER_VIEWS } from '../games/verifier-views';
import { TABLE_VERIFIER_VIEWS } from '../tables/verifier-views';
import styles from './fairness.module.css';

export const ALL_VIEWS = [...VERIFIER_VIEWS, ...TABLE_VERIFIER_VIEWS];

export function ResultView({
  id,
  result,
  options,
}: {
  id: string;
  result: unknown;
  options: Record<string, number>;
}): ReactElement {
  const view = ALL_VIEWS.find((each) => each.id === id);
  return (
    <div className={styles.result}>
      {view ? <view.Result result={result as never} options={options} /> : JSON.stringify(result)}
    </div>
  );
}
