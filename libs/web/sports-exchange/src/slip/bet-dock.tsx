import { useIsDesktop } from '@pavilion/app-kit';
import type { ReactNode } from 'react';
import { useLiveBets } from '../api/bets';
import { OpenBets } from '../bets/open-bets';
import { Slip } from './slip';

/** The slip and the open bets beside the page, or on a phone the slip alone, as a sheet. */
export function BetDock(): ReactNode {
  const isDesktop = useIsDesktop();
  useLiveBets();
  return (
    <>
      <Slip />
      {isDesktop && <OpenBets />}
    </>
  );
}
