import { useAction } from '@pavilion/api-client';
import { notifyDone, useFormat } from '@pavilion/app-kit';
import type { Device } from '@pavilion/contract/accounts';
import { Badge, Button, Card, ErrorState, SkeletonRows } from '@pavilion/ui-kit';
import { Monitor, MonitorSmartphone, Smartphone } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { useTranslation } from 'react-i18next';
import { devicesQuery, signOutDevice, signOutOtherDevices } from '../endpoints';
import styles from '../profile.module.css';
import { describeDevice } from './describe-device';

function SignOutButton({
  which,
  describedBy,
}: {
  which: Device['id'] | 'others';
  describedBy?: string;
}): ReactNode {
  const { t } = useTranslation('account');
  const isAll = which === 'others';
  const signOut = useAction<undefined, unknown>((_none, options) =>
    isAll ? signOutOtherDevices(undefined, options) : signOutDevice({ params: { id: which } }, options),
  );
  return (
    <Button
      variant="secondary"
      size={isAll ? 'md' : 'sm'}
      busy={signOut.isBusy}
      aria-describedby={describedBy}
      onClick={() =>
        signOut
          .send(undefined)
          .then((outcome) => outcome?.step === 'done' && notifyDone(t('devices.signedOut')))
      }
    >
      {t(isAll ? 'devices.signOutOthers' : 'devices.signOut')}
    </Button>
  );
}

function DeviceRow({ device }: { device: Device }): ReactNode {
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
        <SignOutButton which={device.id} describedBy={id} />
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
  if (isError) return <ErrorState title={t('devices.failed')} retryLabel={t('retry')} onRetry={refetch} />;
  if (!devices) return <SkeletonRows rows={2} label={t('loading')} />;
  return (
    <>
      <ul className={styles.devices}>
        {devices.map((device) => (
          <DeviceRow key={device.id} device={device} />
        ))}
      </ul>
      {devices.length > 2 && (
        <div className={styles.actions}>
          <SignOutButton which="others" />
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
