import type { CasinoRound } from '@pavilion/contract/casino';
import { MINES_COUNT, MINES_TILES, minesHundredths, minesPayout, type MinesView } from '@pavilion/fairness';
import { amountFromWire, amountToNumber } from '@pavilion/money';
import { Button } from '@pavilion/ui-kit';
import { type ReactElement, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  GameLayout,
  Outcome,
  PlayButton,
  type Played,
  Refusal,
  StakeField,
  typedFigure,
  useMultiple,
  useOpenRound,
  usePlay,
  useStake,
  useTween,
} from '../../frame';
import { CountField, Figures } from '../../frame/parts';
import { Minefield } from './minefield';
import styles from './mines.module.css';

const FLIP_MS = 220;

export function Mines(): ReactElement {
  const { t, i18n } = useTranslation('casino');
  const { times } = useMultiple();
  const [stake, play, tween] = [useStake(), usePlay<MinesView>(), useTween()];
  const stored = useOpenRound<MinesView>();
  const [chosenMines, setMines] = useState<number>(MINES_COUNT.initial);
  const [pending, setPending] = useState<number>();
  const field = useRef<HTMLDivElement>(null);
  // A fresh reading from the server, after a reload or a lost reply, replaces whatever was played here.
  const [own, setOwn] = useState<{ round: CasinoRound<MinesView>; readAt?: number }>();
  const round = own && own.readAt === stored.readAt ? own.round : stored.round;

  const open = round?.status === 'open' ? round : undefined;
  const mines = open?.view.mines ?? chosenMines;
  const gems = open?.view.picks.length ?? 0;

  async function show(played: Played<MinesView> | null): Promise<void> {
    setPending(undefined);
    if (!played) return;
    setOwn({ round: played.round, readAt: stored.readAt });
    if (played.round.status !== 'open') await tween(FLIP_MS);
    played.reveal();
  }

  async function start(): Promise<void> {
    const played = stake.amount ? await play.play(stake.value, { mines }) : null;
    await show(played);
    if (played) field.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true });
  }

  async function pick(tile: number): Promise<void> {
    if (!open || play.isBusy) return;
    setPending(tile);
    await show(await play.act(open, { type: 'pick', tile }));
  }

  const cashOut = async (): Promise<unknown> =>
    open && gems > 0 && show(await play.act(open, { type: 'cashOut' }));

  const shownStake = open
    ? { ...stake, text: typedFigure(open.stake, i18n.language), problem: undefined }
    : stake;
  const controls = (
    <>
      <StakeField stake={shownStake} disabled={Boolean(open)} />
      <CountField
        label={t('verifierOptions.mines')}
        range={MINES_COUNT}
        value={mines}
        disabled={Boolean(open)}
        onChange={setMines}
      />
    </>
  );
  const action = open ? (
    <>
      <Button type="submit" size="lg" block disabled={gems === 0} busy={play.isBusy && pending === undefined}>
        {gems === 0
          ? t('mines.pick')
          : t('mines.cashOut', {
              payout: amountToNumber(minesPayout(amountFromWire(open.stake), mines, gems)),
            })}
      </Button>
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
        pending={pending}
        onPick={open && ((tile) => void pick(tile))}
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
        <Outcome round={round} />
      </div>
    </GameLayout>
  );
}
