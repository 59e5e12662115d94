import { usePager } from '@pavilion/api-client';
import { PageTurner, useFormat } from '@pavilion/app-kit';
import type { ReferralStatus, ReferredPlayer } from '@pavilion/contract/referral';
import { Avatar, Badge, type BadgeTone, Card, EmptyState, SkeletonRows } from '@pavilion/ui-kit';
import { Circle, CircleCheck, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PAGE_SIZE, friendsQuery } from '../endpoints';
import { Loaded } from '../loaded';
import shared from '../referral.module.css';
import { LIVE, useLive } from '../use-live';
import styles from './results.module.css';

const TONES: Partial<Record<ReferralStatus, BadgeTone>> = { waiting: 'info', qualified: 'positive' };

function Milestones({ progress }: { progress: NonNullable<ReferredPlayer['progress']> }): ReactNode {
  const { t } = useTranslation('referral');
  const { isVerified, hasDeposited, stakedPercent } = progress;
  const milestones = [
    { isDone: isVerified, text: t(isVerified ? 'friends.verified' : 'friends.unverified') },
    { isDone: hasDeposited, text: t(hasDeposited ? 'friends.deposited' : 'friends.undeposited') },
    { isDone: stakedPercent === 100, text: t('friends.staked', { percent: stakedPercent }) },
  ];
  return (
    <ul className={styles.milestones}>
      {milestones.map(({ isDone, text }) => (
        <li key={text} className={isDone ? styles.done : undefined}>
          {isDone ? <CircleCheck aria-hidden size={16} /> : <Circle aria-hidden size={16} />}
          {text}
        </li>
      ))}
    </ul>
  );
}

function Friend({ friend }: { friend: ReferredPlayer }): ReactNode {
  const { t } = useTranslation('referral');
  const format = useFormat();
  const { name, source, status, earned, progress } = friend;
  const details = [format.date(friend.joinedAt), source];
  return (
    <li className={styles.friend}>
      <Avatar name={name} />
      <p className={styles.who}>
        <strong>{name}</strong>
        <span>{details.filter(Boolean).join(' · ')}</span>
      </p>
      {progress && <Milestones progress={progress} />}
      <Badge tone={TONES[status]}>
        {earned > 0
          ? format.signedMoney(earned)
          : t(`friends.status.${status}`, { date: format.date(friend.expiresAt) })}
      </Badge>
    </li>
  );
}

export function Friends(): ReactNode {
  const { t } = useTranslation('referral');
  const { cursor, turns } = usePager();
  const query = useLive(friendsQuery.useQuery({ query: { cursor, limit: PAGE_SIZE } }, LIVE));
  return (
    <Card flush title={t('friends.title')}>
      <Loaded query={query} skeleton={<SkeletonRows label={t('loading')} />}>
        {({ items, nextCursor }) =>
          items.length === 0 ? (
            <EmptyState icon={<Users />} title={t('friends.none')} description={t('friends.noneText')} />
          ) : (
            <>
              <ul className={styles.friends}>
                {items.map((friend) => (
                  <Friend key={friend.id} friend={friend} />
                ))}
              </ul>
              <PageTurner label={t('friends.title')} className={shared.pager} {...turns(nextCursor)} />
            </>
          )
        }
      </Loaded>
    </Card>
  );
}
