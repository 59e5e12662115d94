import { selectOldestCall, useIsSlow } from '@pavilion/api-client';
import { useAppSelector } from '@pavilion/session';
import { Notice } from '@pavilion/ui-kit';
import { type ReactNode, useSyncExternalStore } from 'react';
import { useTranslation } from 'react-i18next';

function watchNetwork(onChange: () => void): () => void {
  const events = ['online', 'offline'];
  events.forEach((name) => addEventListener(name, onChange));
  return () => events.forEach((name) => removeEventListener(name, onChange));
}

export function ConnectionTrouble({ trouble }: { trouble: 'offline' | 'slow' }): ReactNode {
  const { t } = useTranslation('shell');
  return (
    <Notice tone="warning" title={t(`connection.${trouble}.title`)}>
      {t(`connection.${trouble}.text`)}
    </Notice>
  );
}

export function ConnectionNotice(): ReactNode {
  const isOffline = useSyncExternalStore(
    watchNetwork,
    () => !navigator.onLine,
    () => false,
  );
  const isSlow = useIsSlow(useAppSelector(selectOldestCall) ?? false);
  return (isOffline || isSlow) && <ConnectionTrouble trouble={isOffline ? 'offline' : 'slow'} />;
}
