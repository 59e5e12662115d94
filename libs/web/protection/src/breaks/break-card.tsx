import { refreshProfile } from '@pavilion/api-client';
import { useErrorText } from '@pavilion/app-kit';
import { useAppDispatch } from '@pavilion/session';
import { Button, Card, Confirm, Notice } from '@pavilion/ui-kit';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type BreakRequest, useStartBreakMutation } from '../endpoints';
import styles from '../protection.module.css';
import { useAnchor } from '../use-anchor';

interface BreakCardProps {
  id: 'time-out' | 'exclusion' | 'close';
  icon: ReactNode;
  request: BreakRequest;
  /** The chosen length, in words. */
  length?: string;
  children?: ReactNode;
}

export function BreakCard({ id, icon, request, length, children }: BreakCardProps): ReactNode {
  const { t } = useTranslation('protection');
  const errorText = useErrorText();
  const dispatch = useAppDispatch();
  const anchor = useAnchor(id);
  const [start, { isLoading, error, reset }] = useStartBreakMutation();
  const [isAsking, setAsking] = useState(false);

  function close(): void {
    setAsking(false);
    reset();
  }
  async function confirm(): Promise<void> {
    if ((await start(request)).error) return;
    close();
    void dispatch(refreshProfile());
    document.documentElement.scrollTop = 0;
  }

  return (
    <Card
      {...anchor}
      className={styles.break}
      icon={icon}
      title={t(`breaks.${id}.name`)}
      description={t(`breaks.${id}.text`)}
    >
      <div className={styles.stack}>
        {children}
        <Button variant="secondary" onClick={() => setAsking(true)}>
          {t(`breaks.${id}.action`)}
        </Button>
      </div>
      <Confirm
        danger
        open={isAsking}
        busy={isLoading}
        title={t(`breaks.${id}.question`, { length })}
        description={t(`breaks.${id}.warning`)}
        confirmLabel={t('breaks.confirm')}
        cancelLabel={t('breaks.cancel')}
        onConfirm={() => void confirm()}
        onCancel={close}
      >
        {error && <Notice tone="negative">{errorText(error)}</Notice>}
      </Confirm>
    </Card>
  );
}
