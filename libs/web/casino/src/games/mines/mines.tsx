import { MINES_COUNT, MINES_TILES, minesHundredths, minesPayout, type MinesView } from '@pavilion/fairness';
import { amountFromWire, amountToNumber } from '@pavilion/money';
import { CommitButton } from '@pavilion/ui-kit';
import { type ReactElement, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import {
  GameLayout,
  Outcome,
  PlayButton,
  Refusal,
  StakeField,
  typedFigure,
  useChoice,
  useMultiple,
  usePlay,
  useStake,
} from '../../frame';
import { CountField, Figures } from '../../frame/parts';
import { Minefield } from './minefield';
import styles from './mines.module.css';
import { useMoves } from './use-moves';

export function Mines(): ReactElement {
  const { t, i18n } = useTranslation('casino');
  const { times } = useMultiple();
  const [stake, play] = [useStake(), usePlay<MinesView>()];
  const moves = useMoves(play);
  const field = useRef<HTMLDivElement>(null);
  const { round } = play;
  const open = round?.status === 'open' ? round : undefined;
  const choice = useChoice<number>(MINES_COUNT.initial, open?.view.mines);
  const mines = choice.value;
  const gems = open?.view.picks.length ?? 0;

  async function start(): Promise<void> {
    const played = stake.amount ? await play.play(stake.value, { mines }) : null;
    played?.reveal();
    if (played) field.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true });
  }

  const cashOut = (): unknown => open && gems > 0 && moves.make(open, 'cashOut');

  const shownStake = open
    ? { ...stake, text: typedFigure(open.stake, i18n.language), problem: undefined }
    : stake;
  const controls = (
    <>
      <StakeField stake={shownStake} disabled={Boolean(open)} />
      <CountField label={t('verifierOptions.mines')} range={MINES_COUNT} {...choice} />
    </>
  );
  const action = open ? (
    <>
      <CommitButton
        type="submit"
        size="lg"
        block
        meaning={play.foundKey}
        disabled={gems === 0}
        busy={moves.pending.includes('cashOut')}
      >
        {gems === 0
          ? t('mines.pick')
          : t('mines.cashOut', {
              payout: amountToNumber(minesPayout(amountFromWire(open.stake), mines, gems)),
            })}
      </CommitButton>
      <Refusal error={play.refusal} />
    </>
  ) : (
    <PlayButton play={play} disabled={!stake.amount}>
      {t('mines.start')}
    </PlayButton>
  );
  const gemsLeft = MINES_TILES - mines - gems;
  const chance = Math.floor((1000 * gemsLeft) / (MINES_TILES - gems)) / 10;
  return (
    <GameLayout controls={controls} action={action} onSubmit={open ? cashOut : start}>
      <Minefield
        ref={field}
        view={round?.view}
        pending={moves.pending.filter((move) => move !== 'cashOut')}
        onPick={open && ((tile) => void moves.make(open, tile))}
      />
      {open ? (
        <div role="status" aria-atomic className={styles.outcome}>
          <Figures
            figures={[
              [t('mines.now'), gems > 0 ? times(minesHundredths(mines, gems)) : '–'],
              [t('mines.next'), times(minesHundredths(mines, gems + 1))],
              [t('bet.chance'), t('game.percent', { percent: chance })],
            ]}
          />
        </div>
      ) : null}
      <div className={open ? 'visually-hidden' : styles.outcome}>
        <Outcome round={play.isBusy ? null : round} found={play.found} />
      </div>
    </GameLayout>
  );
}
