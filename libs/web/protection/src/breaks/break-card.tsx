import { type Command, type Outcome, refreshProfile, useAction } from '@pavilion/api-client';
import { useErrorText } from '@pavilion/app-kit';
import type { PlayerBreak } from '@pavilion/contract/protection';
import { add, amountFromWire, amountToNumber } from '@pavilion/money';
import { selectWallet, useAppDispatch, useAppSelector } from '@pavilion/session';
import { Card, CommitButton, Confirm, Notice } from '@pavilion/ui-kit';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import styles from '../protection.module.css';
import { useAnchor } from '../use-anchor';

interface BreakCardProps<Body> {
  id: 'time-out' | 'exclusion' | 'close';
  icon: ReactNode;
  start: Command<{ body: Body }, Outcome<unknown>>;
  body: NoInfer<Body>;
  /** The break that is in force. */
  current: PlayerBreak | null;
  /** The chosen length, in words. */
  length?: string;
  children?: ReactNode;
}

export function BreakCard<Body>({
  id,
  icon,
  start,
  body,
  current,
  length,
  children,
}: BreakCardProps<Body>): ReactNode {
  const { t } = useTranslation('protection');
  const errorText = useErrorText();
  const dispatch = useAppDispatch();
  const anchor = useAnchor(id);
  const { send, isBusy, error, reset } = useAction(start);
  const [isAsking, setAsking] = useState(false);
  const wallet = useAppSelector(selectWallet);
  const bonus = add(amountFromWire(wallet?.coins ?? 0), amountFromWire(wallet?.sports ?? 0));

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
        {/* The cards move when a break begins, which can bring this under the second half of a double tap. */}
        <CommitButton
          meaning={`${current?.kind} ${current?.until}`}
          variant="secondary"
          onClick={() => setAsking(true)}
        >
          {t(`breaks.${id}.action`)}
        </CommitButton>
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
        {(bonus > 0n || error) && (
          <div className={styles.stack}>
            {bonus > 0n && (
              <Notice tone="warning" title={t('breaks.bonus.title')}>
                {t('breaks.bonus.text', { amount: amountToNumber(bonus) })}
              </Notice>
            )}
            {error && <Notice tone="negative">{errorText(error)}</Notice>}
          </div>
        )}
      </Confirm>
    </Card>
  );
}
