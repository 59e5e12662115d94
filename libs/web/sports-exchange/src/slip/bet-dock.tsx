import { useIsDesktop } from '@pavilion/app-kit';
import { Slip } from '@pavilion/bet-slip';
import type { ReactNode } from 'react';
import { useLiveBets } from '../api/bets';
import { OpenBets } from '../bets/open-bets';
import { PRODUCT } from './entries';

/** The slip and the open bets beside the page, or on a phone the slip alone, as a sheet. */
export function BetDock(): ReactNode {
  const isDesktop = useIsDesktop();
  useLiveBets();
  return (
    <>
      <Slip lead={PRODUCT} />
      {isDesktop && <OpenBets />}
    </>
  );
}
