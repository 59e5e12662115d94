import { useBrand, useFormat } from '@pavilion/app-kit';
import { type Price, priceToOdds } from '@pavilion/odds';
import { Stat } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useBrandFacts } from '../article/use-brand-facts';
import { exampleStake, ladderBands, matchingExample } from './examples';
import { Worked } from './example-table';
import styles from './figures.module.css';

export function KeyFigures(): ReactNode {
  const { t } = useTranslation('content');
  const { values } = useBrandFacts();
  return (
    <div className={styles.keyFigures}>
      {(['commission', 'minStake', 'maxStake'] as const).map((name) => (
        <Stat key={name} label={t(`facts.${name}`)} value={values[name]} className={styles.tile} />
      ))}
    </div>
  );
}

export function Ladder(): ReactNode {
  const { t } = useTranslation('content');
  const format = useFormat();
  const show = (price: Price): string => format.number(priceToOdds(price));
  return (
    <ul className={styles.ladder}>
      {ladderBands().map(({ from, to, step }) => (
        <li key={from} className={styles.tile}>
          <strong>
            {show(from)} – {show(to)}
          </strong>{' '}
          <small>{t('ladderStep', { step: show(step) })}</small>
        </li>
      ))}
    </ul>
  );
}

export function MatchingExample(): ReactNode {
  const { t } = useTranslation('content');
  const format = useFormat();
  const stake = exampleStake(useBrand());
  const { asked, offers, unmatched, profit } = matchingExample(stake);
  const odds = (price: Price): string => format.odds(priceToOdds(price));

  return (
    <Worked caption={t('example.matching.caption', { stake: format.money(stake), odds: odds(asked) })}>
      <ol className={styles.offers}>
        {offers.map(({ price, size, isTaken }) => (
          <li key={price} data-taken={isTaken || undefined}>
            <span className={styles.offer}>
              <strong>{odds(price)}</strong> <small>{format.money(size)}</small>
            </span>{' '}
            {t(isTaken ? 'example.matching.taken' : 'example.matching.passed')}
          </li>
        ))}
      </ol>
      <p className={styles.outcome}>
        {t('example.matching.outcome', {
          unmatched: format.money(unmatched),
          odds: odds(asked),
          profit: format.money(profit),
        })}
      </p>
    </Worked>
  );
}
