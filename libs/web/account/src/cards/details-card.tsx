import { useFormat } from '@pavilion/app-kit';
import { type Profile, readablePhone } from '@pavilion/contract/accounts';
import { selectExposure, selectWallet, useAppSelector } from '@pavilion/session';
import { Avatar, Badge, Card } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from '../profile.module.css';

function Facts({ facts, className }: { facts: [string, ReactNode][]; className?: string }): ReactNode {
  return (
    <dl className={className}>
      {facts
        .filter(([, value]) => value)
        .map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}

export function DetailsCard({ player }: { player: Partial<Profile> }): ReactNode {
  const { t } = useTranslation('account');
  const format = useFormat();
  const wallet = useAppSelector(selectWallet);
  const exposure = useAppSelector(selectExposure);
  const { username = '', isDemo, email, mobile, isMobileVerified, createdAt = '' } = player;
  const name = isDemo ? t('demo.name') : player.name || username;

  return (
    <Card flush>
      <div className={styles.identity}>
        <div className={styles.who}>
          <Avatar name={name} size="lg" />
          <h2>{name}</h2>
        </div>
        {wallet && (
          <Facts
            className={styles.figures}
            facts={[
              [t('details.balance'), format.money(wallet.balance)],
              [t('details.exposure'), format.money(exposure)],
            ]}
          />
        )}
      </div>
      <Facts
        className={styles.facts}
        facts={[
          [t('details.username'), username],
          [
            t('details.mobile'),
            mobile && (
              <>
                {readablePhone(String(mobile))}
                {isMobileVerified && <Badge tone="positive">{t('details.verified')}</Badge>}
              </>
            ),
          ],
          [t('details.email'), email],
          [t('details.since'), Date.parse(createdAt) > 0 && format.date(createdAt)],
        ]}
      />
    </Card>
  );
}
