import { signOut, useAction } from '@pavilion/api-client';
import { useFormat } from '@pavilion/app-kit';
import { LIMITS_PATH } from '@pavilion/contract/protection';
import { useAppDispatch, useAppSelector } from '@pavilion/session';
import { Button, Confirm, Stat } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { acknowledgeCheck } from '../endpoints';
import styles from '../protection.module.css';
import { useSitting } from './use-sitting';

/** Shows the reality check, on any page, until the player answers it. */
export function SittingWatch(): ReactNode {
  const { t } = useTranslation('protection');
  const format = useFormat();
  const dispatch = useAppDispatch();
  const navigate = useNavigate();
  const sitting = useSitting();
  const { send: acknowledge, isBusy } = useAction(acknowledgeCheck);
  // The dialog would give a result away, or stand between the player and a cash out.
  const isInRound = useAppSelector(({ auth }) => auth.heldBack !== undefined);
  if (sitting?.checkInMs !== 0 || isInRound) return null;

  const [hours, minutes] = [Math.floor(sitting.minutes / 60), sitting.minutes % 60];
  return (
    <Confirm
      open
      busy={isBusy}
      title={t('check.name')}
      description={t('check.summary')}
      cancelLabel={t('check.continue')}
      confirmLabel={t('check.signOut')}
      onCancel={() => void acknowledge()}
      onConfirm={() => void acknowledge().then(() => dispatch(signOut()))}
    >
      <div className={styles.stack}>
        <div className={styles.pair}>
          <Stat
            label={t('check.time')}
            value={hours > 0 ? t('check.hours', { hours, minutes }) : t('check.minutes', { minutes })}
          />
          <Stat label={t('activity.flows.net')} value={format.signedMoney(sitting.net ?? 0)} />
        </div>
        {/* It takes the focus, so a key that was being pressed to play does not dismiss the check unread. */}
        <Button variant="secondary" onClick={() => void acknowledge().then(() => navigate(LIMITS_PATH))}>
          {t('title')}
        </Button>
      </div>
    </Confirm>
  );
}
