import { useAction } from '@pavilion/api-client';
import { notifyDone, useErrorText, useFormat, useHasRoute } from '@pavilion/app-kit';
import type { BonusOffer } from '@pavilion/contract/bonus';
import { type Amount, amountFromWire } from '@pavilion/money';
import { buttonClass, Card, CommitButton, Notice } from '@pavilion/ui-kit';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useNavigate } from 'react-router-dom';
import { claimBonus } from '../endpoints';
import { Facts } from './offer-parts';
import styles from './offers.module.css';

function Refusal({ refusal }: { refusal: NonNullable<BonusOffer['refusal']> }): ReactElement {
  const { t } = useTranslation('bonus');
  const errorText = useErrorText();
  const unlockAt = String(refusal.params?.unlockAt ?? '');
  const canUnlock = useHasRoute(unlockAt);
  const unlockLabel = unlockAt === '/gatewaylist' ? t('offer.deposit') : t('offer.verify');
  return (
    <>
      <Notice tone="info">{errorText(refusal)}</Notice>
      <Link
        className={buttonClass({ variant: 'secondary', block: true })}
        to={canUnlock ? unlockAt : '/bonus'}
      >
        {canUnlock ? unlockLabel : t('yourBonuses')}
      </Link>
    </>
  );
}

export function ClaimOffer({ offer }: { offer: BonusOffer }): ReactElement {
  const { t } = useTranslation('bonus');
  const format = useFormat();
  const errorText = useErrorText();
  const navigate = useNavigate();
  const { send, isBusy, error } = useAction(claimBonus, { subject: offer.code });
  const { code, revision, claimable, refusal, rollover } = offer;
  const amount = amountFromWire(claimable ?? 0);

  async function onClaim(): Promise<void> {
    const data = (await send({ body: { code, revision, amount: claimable ?? undefined } }))?.data;
    if (!data) return;
    notifyDone(t('offer.done'));
    void navigate(`/bonus/${data.id}`, { replace: true });
  }

  return (
    <Card title={t('offer.forYou')}>
      <div className={styles.stack}>
        {refusal && !isBusy ? (
          <Refusal refusal={refusal} />
        ) : (
          <>
            <Facts
              facts={[
                [t('claim.amount'), format.money(amount)],
                [t('offer.toStake'), format.money((amount * BigInt(rollover)) as Amount)],
              ]}
            />
            {error && <Notice tone="negative">{errorText(error)}</Notice>}
            <CommitButton
              meaning={`${revision} ${claimable}`}
              block
              size="lg"
              busy={isBusy}
              onClick={() => void onClaim()}
            >
              {t('offer.claim')}
            </CommitButton>
            <p className={styles.note}>{t('offer.note')}</p>
          </>
        )}
      </div>
    </Card>
  );
}
