import { Slot, useIsProviderMode } from '@pavilion/app-kit';
import { selectProfile, selectUser, useAppSelector } from '@pavilion/session';
import { PageHeading } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DataCard } from './cards/data-card';
import { DemoCard } from './cards/demo-card';
import { DetailsCard } from './cards/details-card';
import { DevicesCard } from './cards/devices-card';
import { PasswordCard } from './cards/password-card';
import { PreferencesCard } from './cards/preferences-card';
import { ProfilePending } from './cards/profile-pending';
import styles from './profile.module.css';
import { TwoFactorCard } from './two-factor/two-factor-card';

export function ProfilePage(): ReactNode {
  const { t } = useTranslation('account');
  const user = useAppSelector(selectUser);
  const profile = useAppSelector(selectProfile);
  // Another provider has the profile and the password change, and none of the rest.
  const isOurs = !useIsProviderMode();
  const player = { ...user, ...profile };
  const isOurMember = isOurs && !player.isDemo;

  return (
    <div className={styles.page}>
      <PageHeading title={t('title')} />
      <DetailsCard player={player} />
      <Slot name="profile" />
      {profile ? (
        <div className={styles.columns}>
          {isOurs && (
            <div className={styles.stack}>
              {profile.preferences && <PreferencesCard preferences={profile.preferences} />}
              {isOurMember && <DevicesCard />}
            </div>
          )}
          <div className={styles.stack}>
            {player.isDemo ? <DemoCard /> : <PasswordCard />}
            {isOurMember && <TwoFactorCard status={profile.twoFactor} />}
            {isOurs && <DataCard />}
          </div>
        </div>
      ) : (
        <ProfilePending />
      )}
    </div>
  );
}
