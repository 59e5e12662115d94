import { useFormat, useIsProviderMode, useOddsText } from '@pavilion/app-kit';
import type { ListedBet } from '@pavilion/bet-slip';
import { Button } from '@pavilion/ui-kit';
import { type ReactNode, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './bets.module.css';
import { CancelBet } from './cancel-bet';
import { ChangeBet } from './change-bet';

/** The part of a bet that waits in the book, and what can be done with it. */
export function RestingPart({ bet, place }: { bet: ListedBet; place: string }): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const format = useFormat();
  const oddsText = useOddsText();
  const isOwnServer = !useIsProviderMode();
  const [isChanging, setChanging] = useState(false);
  const opener = useRef<HTMLButtonElement>(null);
  const { matchedStake = 0, unmatchedStake = 0, averageOdds = 0 } = bet;

  return (
    <>
      <div className={styles.waiting}>
        <p>
          {matchedStake > 0 &&
            `${t('receipt.matched', { stake: format.money(matchedStake), odds: oddsText(averageOdds) })} `}
          {t('receipt.waiting', { stake: format.money(unmatchedStake) })} {bet.keep && t('bets.kept')}
        </p>
        {isOwnServer && (
          <Button
            ref={opener}
            variant="secondary"
            size="sm"
            aria-expanded={isChanging}
            onClick={() => setChanging(!isChanging)}
          >
            {t('change.open')}
          </Button>
        )}
        <CancelBet bet={bet} place={place} />
      </div>
      {isChanging && (
        <ChangeBet
          bet={bet}
          onClose={() => {
            setChanging(false);
            opener.current?.focus();
          }}
        />
      )}
    </>
  );
}
