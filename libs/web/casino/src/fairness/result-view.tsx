import type { GameId } from '@pavilion/contract/games';
import type { ReactElement } from 'react';
import { useGameModule } from '../games/use-game-module';
import styles from './fairness.module.css';

export function ResultView({ id, result }: { id: GameId; result: unknown }): ReactElement {
  const { Result } = useGameModule(id);
  return (
    <div className={styles.result}>
      <Result result={result as never} />
    </div>
  );
}
