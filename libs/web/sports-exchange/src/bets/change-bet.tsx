import { useAction, useHasLeft } from '@pavilion/api-client';
import { notify, notifyDone, useFormat } from '@pavilion/app-kit';
import { type ListedBet, MAX_TYPED_LENGTH, RefusalText } from '@pavilion/bet-slip';
import { amountToNumber, CENT, parseTypedAmount } from '@pavilion/money';
import { priceToOdds } from '@pavilion/odds';
import { AmountField, Button, Checkbox, CommitButton } from '@pavilion/ui-kit';
import { type ReactNode, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { changeBet } from '../api/commands';
import { useFetchLimits, useLimits } from '../api/limits';
import { useMatches } from '../api/matches';
import { mistakeIn } from '../slip/blocked-reason';
import { OddsField } from '../slip/odds-field';
import { parseTypedOdds } from '../slip/typed-odds';
import { useBlockedText } from '../slip/use-blocked-text';
import styles from './bets.module.css';

/** Changes the part of a bet that waits in the book. Only what the player altered is sent. */
export function ChangeBet({ bet, onClose }: { bet: ListedBet; onClose(): void }): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const format = useFormat();
  const blockedText = useBlockedText();
  const messageId = useId();
  const { betId, gameId = 0, unmatchedStake = 0 } = bet;
  const { send, reset, step, error, isBusy } = useAction(changeBet, { subject: betId });
  const hasLeft = useHasLeft();
  const hasStarted = useMatches().data?.some((match) => match.gameId === gameId && match.inPlay);
  useFetchLimits(gameId);
  const own = useLimits([gameId])(gameId, 'match_odds');
  // Only the server can tell whether the changed bet is a hedge.
  const limits = { ...own, max: own.hedgeMax };

  // Fixed when the form opens, so that a repeat after a lost reply asks for the same change.
  const [oddsBefore] = useState(bet.odds ?? 0);
  const [seen, setSeen] = useState(unmatchedStake);
  const [initial] = useState({
    odds: format.odds(oddsBefore),
    stake: String(seen),
    keep: bet.keep === true,
  });
  const [values, setValues] = useState(initial);
  const odds = parseTypedOdds(values.odds);
  const stake = parseTypedAmount(values.stake, format.locale);
  // What is left of a partly matched bet may be under the minimum; the server says whether it may stay so.
  const mistake = mistakeIn({ odds, stake }, { ...limits, min: amountToNumber(CENT) });
  const isUnknown = step === 'unknown';
  const readOnly = isBusy || isUnknown;
  const edit = (change: Partial<typeof values>): void =>
    setValues(readOnly ? values : { ...values, ...change });

  // It only ever shrinks, and a refusal may tell of that before the list does.
  const refusedAt = error?.code === 'UNMATCHED_CHANGED' ? Number(error.params?.unmatched) : seen;
  const unmatched = Math.min(seen, unmatchedStake, refusedAt);
  const isOvertaken = unmatched < seen && !readOnly;

  function startAgain(): void {
    setSeen(unmatched);
    edit({ stake: String(unmatched) });
    reset();
  }

  function message(): ReactNode {
    if (isOvertaken) return t('change.overtaken', { seen, unmatched });
    if (mistake) return blockedText(mistake, { odds, limits });
    if (step === 'refused') return <RefusalText refusal={error} />;
    return isUnknown ? t('change.unconfirmed') : t('change.hint');
  }

  async function save(): Promise<void> {
    if (isOvertaken) return startAgain();
    if (mistake || !odds.ok || !stake.ok) return;
    const body = {
      betId,
      unmatchedStake: seen,
      odds: priceToOdds(odds.price) === oddsBefore ? undefined : priceToOdds(odds.price),
      stake: values.stake === String(seen) ? undefined : amountToNumber(stake.amount),
      keep: values.keep === initial.keep ? undefined : values.keep,
    };
    const outcome = await send({ body });
    // With nothing left unmatched the form is about to go, and its message with it.
    if (outcome?.error?.code === 'NOTHING_TO_CANCEL' && !hasLeft())
      notify({ kind: 'error', ...outcome.error });
    if (outcome?.step !== 'done') return;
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
      <p id={messageId} role="status" data-fault={isOvertaken || Boolean(mistake ?? error)}>
        {message()}
      </p>
      <Button variant="secondary" onClick={onClose}>
        {t('change.leave')}
      </Button>
      <CommitButton type="submit" meaning={`${isOvertaken} ${unmatched}`} busy={isBusy}>
        {isOvertaken ? t('change.startAgain') : isUnknown ? t('retry') : t('change.save')}
      </CommitButton>
    </form>
  );
}
