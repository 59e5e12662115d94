import type { ReferralStats } from '@pavilion/contract/referral';
import type { ReactNode } from 'react';
import { Friends } from './friends';
import { History } from './history';
import { Sources } from './sources';

export function Results({ stats }: { stats: ReferralStats }): ReactNode {
  // An affiliate is paid by the month, and not by the friend.
  const showsRewards = stats.standing !== 'affiliate' || stats.totalBonusEarned > 0;
  const hasResults = stats.totalLinkVisits + stats.totalReferredUsers > 0;
  return (
    <>
      {hasResults && stats.days.length > 0 && <History days={stats.days} showsRewards={showsRewards} />}
      {hasResults && <Sources showsRewards={showsRewards} />}
      <Friends />
    </>
  );
}
