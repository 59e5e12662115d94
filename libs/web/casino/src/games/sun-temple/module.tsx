import { sunTemple, TEMPLE_BONUS, TEMPLE_SCATTER } from '@pavilion/fairness';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import texts from './locales/texts.json';
import { TEMPLE_SYMBOLS } from './symbols';
import { tint } from '../../art/tint';
import { slotModule } from '../../slots/slot-module';
import styles from '../../slots/slots.module.css';

function Rules(): ReactElement {
  const { t } = useTranslation('casino');
  return (
    <>
      <p>{t('temple.rules')}</p>
      <p>{t('temple.bonus', TEMPLE_BONUS)}</p>
      <p>{t('bet.keys')}</p>
    </>
  );
}

const scenery = (
  <>
    <path d="M-10 72l46-50 48 50zM62 72l24-24 26 24zM312 72l46-44 52 44z" fill={tint('orange', 0.36, 0.1)} />
    <path d="M0 66q70-12 140 0t130-2 130 0v16H0z" fill={tint('orange', 0.26, 0.07)} />
  </>
);

const bonus = { symbol: TEMPLE_SCATTER, multiplier: TEMPLE_BONUS.multiplier };

export const game = slotModule(
  { slot: sunTemple, symbols: TEMPLE_SYMBOLS, className: styles.temple, scenery, bonus },
  { texts, Rules },
);
