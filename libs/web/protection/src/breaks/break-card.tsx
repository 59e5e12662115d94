import { type Command, type Outcome, refreshProfile, useAction } from '@pavilion/api-client';
import { useErrorText } from '@pavilion/app-kit';
import { useAppDispatch } from '@pavilion/session';
import { Button, Card, Confirm, Notice } from '@pavilion/ui-kit';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import styles from '../protection.module.css';
import { useAnchor } from '../use-anchor';

interface BreakCardProps<Body> {
  id: 'time-out' | 'exclusion' | 'close';
  icon: ReactNode;
  start: Command<{ body: Body }, Outcome<unknown>>;
  body: NoInfer<Body>;
  /** The chosen length, in words. */
  length?: string;
  children?: ReactNode;
}

export function BreakCard<Body>({
  id,
  icon,
  start,
  body,
  length,
  children,
}: BreakCardProps<Body>): ReactNode {
  const { t } = useTranslation('protection');
  const errorText = useErrorText();
  const dispatch = useAppDispatch();
  const anchor = useAnchor(id);
  const { send, isBusy, error, reset } = useAction(start);
  const [isAsking, setAsking] = useState(false);

  function close(): void {
    setAsking(false);
    reset();
  }
  async function confirm(): Promise<void> {
    if ((await send({ body }))?.step !== 'done') return;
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
        busy={isBusy}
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
