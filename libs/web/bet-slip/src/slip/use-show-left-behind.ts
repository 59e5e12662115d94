import { useEffect, useEffectEvent, useRef } from 'react';
import type { SlipBet } from './slip-part';

/** Once the answers are in, brings a bet that was not placed into view, since receipts may have pushed it out. */
export function useShowLeftBehind(bets: readonly SlipBet[], isBusy: boolean): void {
  const show = useEffectEvent(() => {
    const left =
      bets.find(({ entry }) => entry.placing.error) ?? bets.find(({ entry }) => entry.stake !== '');
    if (left) document.getElementById(left.messageId)?.scrollIntoView?.({ block: 'nearest' });
  });
  const wasBusy = useRef(false);
  useEffect(() => {
    if (wasBusy.current && !isBusy) show();
    wasBusy.current = isBusy;
  }, [isBusy]);
}
