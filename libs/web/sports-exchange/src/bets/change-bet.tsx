import { notifyDone, useFormat } from '@pavilion/app-kit';
import type { BetReceipt, ChangeBet as Change } from '@pavilion/contract/betting';
import { amountFromWire, amountToNumber, CENT, parseTypedAmount } from '@pavilion/money';
import { priceToOdds } from '@pavilion/odds';
import { AmountField, Button, Checkbox } from '@pavilion/ui-kit';
import { type ReactNode, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ListedBet } from '../api/bets';
import { useFetchLimits, useLimits } from '../api/limits';
import { useMatches } from '../api/matches';
import { useCommand } from '../api/use-command';
import { mistakeIn } from '../slip/blocked-reason';
import { MAX_TYPED_LENGTH, OddsField } from '../slip/odds-field';
import { RefusalText } from '../slip/refusal-text';
import { parseTypedOdds } from '../slip/typed-odds';
import { useBlockedText } from '../slip/use-blocked-text';
import styles from './bets.module.css';

/** Changes the part of a bet that waits in the book. Only what the player altered is sent. */
export function ChangeBet({ bet, onClose }: { bet: ListedBet; onClose(): void }): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const format = useFormat();
  const blockedText = useBlockedText();
  const messageId = useId();
  const { send, outcome, isBusy } = useCommand<Change, BetReceipt>('/bet/change');
  const { betId, gameId = 0, odds: oddsNow = 0, unmatchedStake = 0 } = bet;
  const hasStarted = useMatches().data?.some((match) => match.gameId === gameId && match.inPlay);
  useFetchLimits(gameId);
  const limits = useLimits([gameId])(gameId, 'match_odds');

  const [initial] = useState({
    odds: format.odds(oddsNow),
    stake: String(unmatchedStake),
    keep: bet.keep === true,
  });
  const [values, setValues] = useState(initial);
  const odds = parseTypedOdds(values.odds);
  const stake = parseTypedAmount(values.stake, format.locale);
  // What is left of a partly matched bet may be under the minimum; the server says whether it may stay so.
  const mistake = mistakeIn({ odds, stake }, { minStake: CENT, maxStake: amountFromWire(limits.max) });
  const isUnconfirmed = outcome?.step === 'unconfirmed';
  const readOnly = isBusy || isUnconfirmed;
  const edit = (change: Partial<typeof values>): void =>
    setValues(readOnly ? values : { ...values, ...change });

  async function save(): Promise<void> {
    if (mistake || !odds.ok || !stake.ok) return;
    const answer = await send({
      betId,
      odds: priceToOdds(odds.price) === oddsNow ? undefined : priceToOdds(odds.price),
      stake: values.stake === initial.stake ? undefined : amountToNumber(stake.amount),
      keep: values.keep === initial.keep ? undefined : values.keep,
    });
    if (answer?.step !== 'done') return;
    notifyDone(t('change.done'));
    onClose();
  }

  return (
    <form
      className={styles.change}
      aria-label={t('change.title')}
      noValidate
      onKeyDown={({ key }) => key === 'Escape' && onClose()}
      onSubmit={(event) => {
        event.preventDefault();
        void save();
      }}
    >
      <OddsField
        autoFocus
        value={values.odds}
        readOnly={readOnly}
        aria-describedby={messageId}
        onValueChange={(text) => edit({ odds: text })}
      />
      <AmountField
        label={t('change.stake')}
        value={values.stake}
        readOnly={readOnly}
        maxLength={MAX_TYPED_LENGTH}
        aria-describedby={messageId}
        onValueChange={(text) => edit({ stake: text })}
      />
      {!hasStarted && (
        <Checkbox
          label={t('slip.keep')}
          checked={values.keep}
          onChange={(event) => edit({ keep: event.target.checked })}
        />
      )}
      <p id={messageId} role="status" data-fault={Boolean(mistake ?? outcome)}>
        {mistake ? (
          blockedText(mistake, { odds, limits })
        ) : outcome?.step === 'refused' ? (
          <RefusalText refusal={outcome.refusal} />
        ) : isUnconfirmed ? (
          t('change.unconfirmed')
        ) : (
          t('change.hint')
        )}
      </p>
      <Button variant="secondary" onClick={onClose}>
        {t('change.leave')}
      </Button>
      <Button type="submit" busy={isBusy}>
        {isUnconfirmed ? t('retry') : t('change.save')}
      </Button>
    </form>
  );
}
