import { useAction } from '@pavilion/api-client';
import { notify, notifyDone, useFormat } from '@pavilion/app-kit';
import type { Device } from '@pavilion/contract/accounts';
import { useRealtimeEvent } from '@pavilion/realtime';
import { useAppDispatch } from '@pavilion/session';
import { Badge, Card, CommitButton, ErrorState, SkeletonRows } from '@pavilion/ui-kit';
import { Monitor, MonitorSmartphone, Smartphone } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { useTranslation } from 'react-i18next';
import { devicesChanged, devicesQuery, signOutDevice, signOutOtherDevices } from '../endpoints';
import styles from '../profile.module.css';
import { describeDevice } from './describe-device';

function SignOutButton({
  which,
  listed,
  describedBy,
}: {
  which: Device['id'] | 'others';
  /** The whole list: when it changes, another device's button may come under the finger. */
  listed: string;
  describedBy?: string;
}): ReactNode {
  const { t } = useTranslation('account');
  const isAll = which === 'others';
  const signOut = useAction<undefined, unknown>((_none, options) =>
    isAll ? signOutOtherDevices(undefined, options) : signOutDevice({ params: { id: which } }, options),
  );

  async function press(): Promise<void> {
    const outcome = await signOut.send(undefined);
    // A device that is not found has been signed out already.
    if (outcome?.error && outcome.error.code !== 'NOT_FOUND') notify({ kind: 'error', ...outcome.error });
    else if (outcome) notifyDone(t('devices.signedOut'));
  }

  return (
    <CommitButton
      meaning={listed}
      variant="secondary"
      size={isAll ? 'md' : 'sm'}
      busy={signOut.isBusy}
      aria-describedby={describedBy}
      onClick={() => void press()}
    >
      {t(isAll ? 'devices.signOutOthers' : 'devices.signOut')}
    </CommitButton>
  );
}

function DeviceRow({ device, listed }: { device: Device; listed: string }): ReactNode {
  const { t } = useTranslation('account');
  const format = useFormat();
  const id = useId();
  const { browser, system, isHandheld } = describeDevice(device.userAgent);
  return (
    <li>
      {isHandheld ? <Smartphone aria-hidden /> : <Monitor aria-hidden />}
      <div id={id}>
        <b>
          {browser && system
            ? t('devices.name', { browser, system })
            : (browser ?? system ?? t('devices.unknown'))}
        </b>
        <p className={styles.hint}>{device.address}</p>
        {!device.isCurrent && (
          <p className={styles.hint}>{t('devices.lastSeen', { when: format.dateTime(device.lastSeenAt) })}</p>
        )}
      </div>
      {device.isCurrent ? (
        <Badge tone="accent">{t('devices.current')}</Badge>
      ) : (
        <SignOutButton which={device.id} listed={listed} describedBy={id} />
      )}
    </li>
  );
}

function DeviceList(): ReactNode {
  const { t } = useTranslation('account');
  const {
    data: devices,
    isError,
    refetch,
  } = devicesQuery.useQuery(undefined, { refetchOnMountOrArgChange: true });
  const dispatch = useAppDispatch();
  useRealtimeEvent('devices_changed', () => dispatch(devicesChanged));
  if (isError) return <ErrorState title={t('devices.failed')} retryLabel={t('retry')} onRetry={refetch} />;
  if (!devices) return <SkeletonRows rows={2} label={t('loading')} />;
  const listed = devices.map(({ id }) => id).join();
  return (
    <>
      <ul className={styles.devices}>
        {devices.map((device) => (
          <DeviceRow key={device.id} device={device} listed={listed} />
        ))}
      </ul>
      {devices.length > 2 && (
        <div className={styles.actions}>
          <SignOutButton which="others" listed={listed} />
        </div>
      )}
    </>
  );
}

export function DevicesCard(): ReactNode {
  const { t } = useTranslation('account');
  return (
    <Card icon={<MonitorSmartphone />} title={t('devices.title')} description={t('devices.text')}>
      <DeviceList />
    </Card>
  );
}
