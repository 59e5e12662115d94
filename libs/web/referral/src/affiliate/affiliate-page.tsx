import { selectUser, useAppSelector } from '@pavilion/session';
import { Skeleton } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { accountQuery, programmeQuery } from '../endpoints';
import { Loaded } from '../loaded';
import styles from '../referral.module.css';
import { LIVE, useLive } from '../use-live';
import { Dashboard } from './dashboard';
import { Programme } from './programme';

export function AffiliatePage(): ReactNode {
  const user = useAppSelector(selectUser);
  const isMember = Boolean(user && !user.isDemo);
  const programme = programmeQuery.useQuery(undefined, { refetchOnMountOrArgChange: true });
  const account = useLive(accountQuery.useQuery(undefined, { ...LIVE, skip: !isMember }));
  const skeleton = [420, 200, 180].map((height) => <Skeleton key={height} height={height} />);

  const pitch = (
    <Loaded query={programme} skeleton={skeleton}>
      {(data) => (
        <Programme
          programme={data}
          account={isMember ? account.data : undefined}
          onApplied={account.refetch}
        />
      )}
    </Loaded>
  );
  return (
    <div className={styles.page}>
      {isMember ? (
        <Loaded query={account} skeleton={skeleton}>
          {(data) => (data.application?.status === 'approved' ? <Dashboard account={data} /> : pitch)}
        </Loaded>
      ) : (
        pitch
      )}
    </div>
  );
}
