import { useFormat } from '@pavilion/app-kit';
import { type AffiliateDeal, affiliateEarnings } from '@pavilion/contract/referral';
import { wholeUnits, ZERO } from '@pavilion/money';
import { Card } from '@pavilion/ui-kit';
import { type ReactNode, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './affiliate.module.css';

interface SliderProps {
  label: string;
  text: string;
  value: number;
  max: number;
  step: number;
  onChange: (value: number) => void;
}

function Slider({ label, text, onChange, ...range }: SliderProps): ReactNode {
  const id = useId();
  return (
    <div className={styles.slider}>
      <label htmlFor={id}>{label}</label>
      <strong aria-hidden>{text}</strong>
      <input
        id={id}
        type="range"
        min={0}
        aria-valuetext={text}
        {...range}
        onChange={(event) => onChange(event.target.valueAsNumber)}
      />
    </div>
  );
}

/** Works a month out with the function that writes the statements. */
export function Calculator({ deal }: { deal: AffiliateDeal }): ReactNode {
  const { t } = useTranslation('referral');
  const format = useFormat();
  const [revenue, setRevenue] = useState(3000);
  const [qualifiedPlayers, setQualifiedPlayers] = useState(5);
  const month = { netRevenue: wholeUnits(revenue), carriedIn: ZERO, qualifiedPlayers };
  const { share, fees, total } = affiliateEarnings(deal, month);
  return (
    <Card className={styles.calculator}>
      <div className={styles.sliders}>
        {deal.sharePercent > 0 && (
          <Slider
            label={t('month.netRevenue')}
            text={format.money(revenue)}
            value={revenue}
            max={20_000}
            step={100}
            onChange={setRevenue}
          />
        )}
        {deal.fee > 0 && (
          <Slider
            label={t('month.qualified')}
            text={format.number(qualifiedPlayers)}
            value={qualifiedPlayers}
            max={50}
            step={1}
            onChange={setQualifiedPlayers}
          />
        )}
        <p>{t('calculator.note')}</p>
      </div>
      <output className={styles.outcome}>
        <span>{t('calculator.total')}</span>
        <strong>{format.money(total)}</strong>
        {deal.sharePercent > 0 && deal.fee > 0 && (
          <span>{t('calculator.parts', { share: format.money(share), fees: format.money(fees) })}</span>
        )}
      </output>
    </Card>
  );
}
