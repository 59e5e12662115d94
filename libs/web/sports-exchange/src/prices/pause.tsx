import { type MarketState, useIsStale } from '@pavilion/realtime';
import type { ReactNode } from 'react';
import { useLightTexts } from '../light/use-light-texts';
import styles from './prices.module.css';

/** Says why a market takes no bets. It lies over the prices and moves nothing. */
export function Pause({ gameId, state }: { gameId: number; state: MarketState }): ReactNode {
  const t = useLightTexts();
  const { status, suspendedFor, result } = state;
  const pause = useIsStale(gameId) && status !== 'closed' ? 'stale' : status;
  if (pause === 'open') return null;
  const reason = result ? 'void' : pause === 'suspended' ? (suspendedFor ?? pause) : pause;
  return (
    <p className={styles.pause} data-pause={reason}>
      <span>{t(`pause.${reason}`)}</span>
    </p>
  );
}
