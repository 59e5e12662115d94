import { useFormat, useSpeaksOfExposure } from '@pavilion/app-kit';
import { type Profile, readablePhone } from '@pavilion/contract/accounts';
import { selectExposure, selectWallet, useAppSelector } from '@pavilion/session';
import { Avatar, Badge, Card, FactList } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from '../profile.module.css';

export function DetailsCard({ player }: { player: Partial<Profile> }): ReactNode {
  const { t } = useTranslation('account');
  const format = useFormat();
  const wallet = useAppSelector(selectWallet);
  const exposure = useAppSelector(selectExposure);
  const showsExposure = useSpeaksOfExposure();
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
          <FactList
            className={styles.figures}
            facts={[
              [t('details.balance'), format.money(wallet.balance)],
              [t('details.exposure'), showsExposure && format.money(exposure)],
            ]}
          />
        )}
      </div>
      <FactList
        className={styles.facts}
        facts={[
          [t('details.username'), username || null],
          [
            t('details.mobile'),
            Boolean(mobile) && (
              <>
                {readablePhone(String(mobile))}
                {isMobileVerified && <Badge tone="positive">{t('details.verified')}</Badge>}
              </>
            ),
          ],
          [t('details.email'), email || null],
          [t('details.since'), Date.parse(createdAt) > 0 && format.date(createdAt)],
        ]}
      />
    </Card>
  );
}
