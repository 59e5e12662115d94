import { useFormat } from '@pavilion/app-kit';
import { type JetView, MAX_CASH_OUT, MIN_CASH_OUT, multiplierAt, payoutOf } from '@pavilion/fairness';
import type { CasinoRound } from '@pavilion/contract/casino';
import { amountFromWire, amountToNumber, CENT, parseTypedAmount } from '@pavilion/money';
import { AmountField, Button, useSettled } from '@pavilion/ui-kit';
import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { betOnJet, cashOutOfJet } from '../../api/shared';
import {
  GameLayout,
  Outcome,
  Refusal,
  StakeField,
  typedFigure,
  useGame,
  useMultiple,
  useStake,
} from '../../frame';
import felt from '../../tables/felt/felt.module.css';
import { RecentResults } from '../../tables/shared/recent-results';
import type { SharedProps } from '../../tables/shared/shared-gate';
import { useSharedBet } from '../../tables/shared/use-shared-bet';
import { CrashMark } from './crash-mark';
import { Flight } from './flight';
import styles from './jet.module.css';
import { Passengers } from './passengers';
import { useFlightTime } from './use-flight-time';
import { useNextFlight } from './use-next-flight';

/** Null when it is left empty, and undefined when it is not a preset. */
function readPreset(text: string, locale: string): number | null | undefined {
  const typed = parseTypedAmount(text.replace(/[x×]\s*$/i, ''), locale);
  if (!typed.ok) return typed.reason === 'empty' ? null : undefined;
  const hundredths = typed.amount / CENT;
  return hundredths >= MIN_CASH_OUT && hundredths <= MAX_CASH_OUT ? amountToNumber(typed.amount) : undefined;
}

/** A bet without a preset has the game's own limit as its target. */
function presetOf({ stake, view: { target } }: CasinoRound<JetView>, maxPayout: number): number | null {
  const atLimit = Number((amountFromWire(maxPayout) * 100n) / amountFromWire(stake));
  return target < Math.min(MAX_CASH_OUT, atLimit) ? target / 100 : null;
}

type WorthProps = SharedProps<number> & { stake: number; target: number };

function Worth({ round, clock, stake, target }: WorthProps): ReactElement {
  const format = useFormat();
  const multiplier = Math.min(target, multiplierAt(useFlightTime(round, clock).elapsedMs));
  // Hidden from screen readers, which would read the focused button again at every change.
  return <span aria-hidden>{format.money(payoutOf(amountFromWire(stake), multiplier))}</span>;
}

export function JetGame(props: SharedProps<number>): ReactElement {
  const { gameId, state, round, closure } = props;
  const { t } = useTranslation('casino');
  const { locale } = useFormat();
  const { times } = useMultiple();
  const { maxPayout } = useGame();
  const stake = useStake();
  const { bet, send, isBusy, refusal, tell } = useSharedBet<JetView>(props);
  const [presetText, setPresetText] = useState('');
  const cashOutAt = readPreset(presetText, locale);
  const isBoarding = round.phase === 'betting';
  const isAboard = bet?.status === 'open' && round.phase !== 'over';
  // A press meant as a cash-out, a moment too late, must not become a bet on the next flight.
  const isSpent = bet !== null && !isAboard;

  const board = (): unknown => send(betOnJet, { number: round.number, stake: stake.value, cashOutAt });
  const [isQueued, setQueued] = useNextFlight(props, {
    onBoard: board,
    onLapse: () => tell('JET_QUEUE_LAPSED'),
  });

  // The bet may come from before a reload, or from another window.
  const showBet = useEffectEvent(() => {
    if (!bet) return;
    const preset = presetOf(bet, maxPayout);
    stake.setText(typedFigure(bet.stake, locale));
    setPresetText(preset === null ? '' : typedFigure(preset, locale));
    setQueued(false);
  });
  useEffect(() => showBet(), [bet?.roundId]);

  const isIdle = isAboard ? isBoarding : isSpent || closure !== null;
  const staking = useSettled(`${isBoarding} ${isQueued} ${bet === null}`);
  // A cash-out never waits, except as the second half of a double tap on Bet just before take-off.
  const sinceBet = useSettled();
  const [hasBetHere, setHasBetHere] = useState(false);
  const isReady = isAboard ? !hasBetHere || sinceBet.isSettled : staking.isSettled;

  function press(): unknown {
    if (isIdle || !isReady) return;
    if (isAboard) return send(cashOutOfJet, { number: round.number });
    if (stake.amount === null || cashOutAt === undefined) return;
    staking.unsettle();
    if (!isBoarding) return setQueued(!isQueued);
    sinceBet.unsettle();
    setHasBetHere(true);
    return board();
  }

  function label(): string {
    if (isAboard) return t(isBoarding ? 'jet.aboard' : 'jet.cashOut');
    if (bet?.view.cashedAt) return t('jet.cashedAt', { multiplier: times(bet.view.cashedAt) });
    if (bet) return t('jet.phase.over');
    if (isBoarding) return t('jet.bet');
    return t(isQueued ? 'jet.cancelNext' : 'jet.betNext');
  }

  const isFixed = isAboard || isQueued;
  return (
    <GameLayout
      boardClassName={felt.colours}
      onSubmit={press}
      below={<Passengers state={state} ownRoundId={bet?.roundId} />}
      controls={
        <>
          <StakeField stake={stake} disabled={isFixed} />
          <AmountField
            label={t('jet.preset')}
            value={presetText}
            onValueChange={setPresetText}
            maxLength={10}
            disabled={isFixed}
            error={cashOutAt === undefined ? t('errors.JET_INVALID_PRESET') : undefined}
          />
        </>
      }
      action={
        <>
          <Button
            type="submit"
            size="lg"
            block
            variant={isIdle || isQueued ? 'secondary' : 'primary'}
            className={isAboard && !isBoarding ? styles.cashOut : undefined}
            busy={isBusy}
            aria-disabled={isIdle || isBusy || !isReady}
          >
            {label()}{' '}
            {bet && isAboard && !isBoarding && (
              <Worth {...props} stake={bet.stake} target={bet.view.target} />
            )}
          </Button>
          <Refusal error={refusal} />
        </>
      }
    >
      <RecentResults gameId={gameId} recent={state.recent} Mark={CrashMark} nameOf={times} />
      <Flight {...props} />
      <Outcome round={bet} />
    </GameLayout>
  );
}
