import { useIsDesktop } from '@pavilion/app-kit';
import { type ReactNode, Suspense } from 'react';
import { useLiveBets } from '../my-bets/api';
import { OpenBets } from '../my-bets/open-bets';
import { Slip } from './slip';

/** The slip and the open bets beside the page, or on a phone the slip alone, as a sheet. */
export function BetDock({ lead }: { lead?: string }): ReactNode {
  const isDesktop = useIsDesktop();
  useLiveBets();
  return (
    <Suspense>
      <Slip lead={lead} />
      {isDesktop && <OpenBets />}
    </Suspense>
  );
}
