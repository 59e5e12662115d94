import type { CasinoRound } from '@pavilion/contract/casino';
import { type BlackjackMove, blackjackStakes, type BlackjackView, handValue } from '@pavilion/fairness';
import { amount, type Amount, amountFromWire, amountToNumber } from '@pavilion/money';
import { type KeyboardEvent, type ReactElement, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  GameLayout,
  Outcome,
  PlayButton,
  type Played,
  Refusal,
  StakeField,
  usePlay,
  useStake,
  useTween,
} from '../../frame';
import { useCardName } from '../../tables/cards/playing-card';
import { TotalStake } from '../../tables/felt/chip-rack';
import { useFelt } from '../../tables/felt/use-felt';
import styles from './blackjack.module.css';
import { BlackjackBoard } from './blackjack-board';
import { dealSteps, EMPTY_TABLE, shownOf, type ShownTable } from './deal-steps';
import { Moves } from './moves';

type Round = CasinoRound<BlackjackView>;

const CARD_MS = 420;

const firstStakeOf = ({ stake, view }: Round): Amount =>
  amount(amountFromWire(stake) / BigInt(blackjackStakes(view)));

export function useScore(): (view: BlackjackView) => string {
  const { t } = useTranslation('casino');
  return ({ hands, dealer }) =>
    t('blackjack.against', {
      mine: hands.map(({ cards }) => handValue(cards).total).join(' + '),
      dealer: handValue(dealer).total,
    });
}

/** The buttons change places with each round, and a held key must not run on into the next. */
const ignoreRepeats = (event: KeyboardEvent): void =>
  void (event.repeat && event.key !== 'Tab' && event.preventDefault());

export function BlackjackGame(): ReactElement {
  const { t } = useTranslation('casino');
  const play = usePlay<BlackjackView>();
  const stake = useStake();
  const tween = useTween();
  const [scoreOf, cardName] = [useScore(), useCardName()];
  const [dealing, setDealing] = useState<{ roundId: number; table: ShownTable } | null>(null);
  const round = dealing && dealing.roundId !== play.round?.roundId ? null : play.round;
  const buttons = useRef<HTMLDivElement>(null);
  const hasPlayed = useRef(false);
  const isOpen = round?.status === 'open';

  useEffect(() => {
    if (hasPlayed.current) buttons.current?.querySelector('button')?.focus({ preventScroll: true });
  }, [isOpen]);

  async function show(before: Round | null, reply: Promise<Played<BlackjackView> | null>): Promise<void> {
    const played = await reply;
    if (!played) return;
    hasPlayed.current = true;
    for (const table of dealSteps(before?.view ?? null, played.round.view)) {
      setDealing({ roundId: played.round.roundId, table });
      await tween(CARD_MS);
    }
    setDealing(null);
    played.reveal();
  }

  const deal = (): unknown => isOpen || stake.amount === null || show(null, play.play(stake.value));
  function makeMove(open: Round, move: BlackjackMove): unknown {
    const addedStake = move === 'double' || move === 'split' ? amountToNumber(firstStakeOf(open)) : 0;
    return show(open, play.act(open, { move }, addedStake));
  }

  const inHand = isOpen && !dealing && round.view.hands[round.view.active ?? 0];
  return (
    <GameLayout
      boardClassName={useFelt()}
      onSubmit={deal}
      controls={
        isOpen ? (
          <TotalStake total={amountFromWire(round.stake)} />
        ) : (
          <StakeField stake={stake} disabled={play.isBusy} />
        )
      }
      action={
        <div ref={buttons} className={styles.buttons} onKeyDown={ignoreRepeats}>
          {isOpen ? (
            <>
              <Moves
                meaning={play.foundKey}
                allowed={play.isBusy ? [] : round.view.allowed}
                onMove={(move) => makeMove(round, move)}
              />
              <Refusal error={play.refusal} />
            </>
          ) : (
            <PlayButton play={{ ...play, isBusy: play.isBusy || play.isLoading }}>
              {t('blackjack.deal')}
            </PlayButton>
          )}
        </div>
      }
    >
      <BlackjackBoard
        key={(dealing ?? round)?.roundId}
        table={dealing?.table ?? (round ? shownOf(round.view) : EMPTY_TABLE)}
        stake={round ? firstStakeOf(round) : stake.amount}
      />
      <p className="visually-hidden" aria-live="polite">
        {inHand && `${inHand.cards.map(cardName).join(', ')}. ${scoreOf({ ...round.view, hands: [inHand] })}`}
      </p>
      <Outcome round={play.isBusy ? null : round} found={play.found}>
        {round && scoreOf(round.view)}
      </Outcome>
    </GameLayout>
  );
}
