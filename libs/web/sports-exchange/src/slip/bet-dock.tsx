import { notify, useIsDesktop } from '@pavilion/app-kit';
import { useStatusText } from '@pavilion/bet-slip';
import { useRealtimeEvent } from '@pavilion/realtime';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLiveBets } from '../api/bets';
import { lapseText } from '../bets/bet-text';
import { OpenBets } from '../bets/open-bets';
import { Slip } from './slip';
import { useSlipStore } from './use-slip';

/** The slip and the open bets beside the page, or on a phone the slip alone, as a sheet. */
export function BetDock(): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const statusText = useStatusText();
  const isDesktop = useIsDesktop();
  const store = useSlipStore();

  useLiveBets();
  // A lapsed bet just leaves the open list, so it is told of unless its receipt is in view.
  useRealtimeEvent('bets_changed', (change) => {
    const { entries, isOpen } = store.getState();
    const isShown = (betId: number): boolean =>
      (isDesktop || isOpen) &&
      entries.some(({ placing }) => placing.step === 'done' && placing.data.receipt.betId === betId);
    const lapsed = change.bets.find(({ betId, status }) => status === 'lapsed' && !isShown(betId));
    if (lapsed) notify({ kind: 'warning', title: statusText('lapsed'), message: lapseText(t, lapsed) });
  });

  return (
    <>
      <Slip />
      {isDesktop && <OpenBets />}
    </>
  );
}
