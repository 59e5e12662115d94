import { pearlReef, REEF_LINES, REEF_WILD } from '@pavilion/fairness';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import texts from './locales/texts.json';
import { REEF_SYMBOLS } from './symbols';
import { tint } from '../../art/tint';
import { slotModule } from '../../slots/slot-module';
import styles from '../../slots/slots.module.css';

function Rules(): ReactElement {
  const { t } = useTranslation('casino');
  return (
    <>
      <p>{t('reef.rules')}</p>
      <div className={styles.lineChart}>
        {REEF_LINES.map((line, index) => (
          <svg
            key={index}
            viewBox="0 0 50 30"
            role="img"
            aria-label={t('reef.line', { rows: line.map((row) => row + 1).join(', ') })}
          >
            <polyline points={line.map((row, reel) => `${5 + reel * 10},${5 + row * 10}`).join(' ')} />
          </svg>
        ))}
      </div>
      <p>{t('bet.keys')}</p>
    </>
  );
}

const scenery = (
  <>
    <path
      d="M14 80q-10-20 0-36t-2-36M28 80q10-16 2-30t4-24M372 80q-8-18 2-32t-2-34M388 80q8-16 0-28t4-22"
      fill="none"
      stroke={tint('green', 0.45, 0.1)}
      strokeWidth="5"
      strokeLinecap="round"
    />
    <path d="M0 66q50-14 110-2t130 0 160-4v20H0z" fill={tint('teal', 0.3, 0.06)} />
    <g transform="translate(44 42) scale(0.7)" opacity="0.7">
      {REEF_SYMBOLS.coral}
    </g>
    <g transform="translate(330 56) scale(0.4)" opacity="0.7">
      {REEF_SYMBOLS.starfish}
    </g>
  </>
);

export const game = slotModule(
  {
    slot: pearlReef,
    symbols: REEF_SYMBOLS,
    className: styles.reef,
    scenery,
    hasLines: true,
    wild: REEF_WILD,
  },
  { texts, Rules },
);
