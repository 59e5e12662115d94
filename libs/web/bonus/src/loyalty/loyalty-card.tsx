import { useAction } from '@pavilion/api-client';
import { notifyDone, useBrand, useErrorText, useFormat } from '@pavilion/app-kit';
import { MIN_POINTS_TO_CONVERT, POINTS_PER_UNIT } from '@pavilion/contract/bonus';
import { Card, CommitButton, Notice, Progress, Skeleton } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { convertPoints, loyaltyQuery } from '../endpoints';
import { Poster } from '../offers/offer-parts';
import styles from '../offers/offers.module.css';
import { LoadFailure } from '../pages/page-parts';

export function LoyaltyCard(): ReactNode {
  const { t } = useTranslation('bonus');
  const format = useFormat();
  const errorText = useErrorText();
  const hasExchange = useBrand().features.includes('sports-exchange');
  const { data, isError, refetch } = loyaltyQuery.useQuery();
  const { send, isBusy, error } = useAction(convertPoints);
  if (!data) return isError ? <LoadFailure onRetry={refetch} /> : <Skeleton height={290} />;
  const { points, value, rateBps, exchangeRateBps, isOnBreak } = data;
  if (isOnBreak || (rateBps === 0 && points === 0)) return null;

  async function onConvert(): Promise<void> {
    const paid = (await send({ body: { amount: value } }))?.data;
    if (paid) notifyDone(t('loyalty.done', { amount: paid.amount }));
  }

  return (
    <Card flush>
      <Poster
        picture="loyalty"
        tag={t('loyalty.tag')}
        headline={format.number(points)}
        subline={t('loyalty.worth', { amount: value })}
      >
        <h2>{t('loyalty.title')}</h2>
      </Poster>
      <div className={styles.body}>
        {points >= MIN_POINTS_TO_CONVERT ? (
          <CommitButton meaning={String(value)} block busy={isBusy} onClick={() => void onConvert()}>
            {t('loyalty.convert', { amount: value })}
          </CommitButton>
        ) : (
          <Progress
            label={t('loyalty.minimum')}
            value={points}
            max={MIN_POINTS_TO_CONVERT}
            valueText={t('loyalty.pointsOf', { points: format.number(points), min: MIN_POINTS_TO_CONVERT })}
          />
        )}
        {error && <Notice tone="negative">{errorText(error)}</Notice>}
        <p className={styles.note}>
          {t('loyalty.rate', { stake: 100, rate: rateBps, points: POINTS_PER_UNIT, unit: 1 })}{' '}
          {hasExchange && exchangeRateBps < rateBps && t('loyalty.exchangeRate', { rate: exchangeRateBps })}
        </p>
      </div>
    </Card>
  );
}
