import { useIsDesktop } from '@pavilion/app-kit';
import type { CasinoRound } from '@pavilion/contract/casino';
import { gridAt, payoutOf, type SlotView, totalPays } from '@pavilion/fairness';
import { amountFromWire, amountToNumber } from '@pavilion/money';
import { clsx } from 'clsx';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  GameLayout,
  Outcome,
  PlayButton,
  StakeField,
  useMultiple,
  usePlay,
  useStake,
  useTween,
} from '../frame';
import { Reels, type ReelsState, SPIN_MS } from './reels';
import { SlotPays } from './slot-pays';
import styles from './slots.module.css';
import type { SlotTheme } from './theme';

const LOOK_MS = 1200;
const AT_REST: ReelsState = { key: '', stops: [9, 11, 1, 8, 4], wins: [] };

/** With reduced motion nothing turns, but each free spin still stays long enough to be read. */
const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

export function SlotGame({ theme }: { theme: SlotTheme }): ReactElement {
  const { t } = useTranslation('casino');
  const { times } = useMultiple();
  const [stake, play, tween] = [useStake(), usePlay<SlotView>(), useTween()];
  const [reels, setReels] = useState(AT_REST);
  const [free, setFree] = useState<{ spin: number; of: number; total: number }>();
  const [last, setLast] = useState<CasinoRound>();
  const hasRoomForPays = useIsDesktop();
  const { slot } = theme;

  async function spin(): Promise<void> {
    const played = stake.amount && (await play.play(stake.value));
    if (!played) return;
    const { round } = played;
    const { spins } = round.view;
    setLast(undefined);
    let paid = 0;
    for (const [index, stops] of spins.entries()) {
      const key = `${round.roundId} ${index}`;
      setReels({ key, stops, from: spins[index - 1] ?? reels.stops, wins: [] });
      await tween(SPIN_MS);
      const wins = slot.winsOn(gridAt(slot.reels, stops), index > 0);
      paid += totalPays(wins);
      const startsBonus = index === 0 && spins.length > 1;
      setReels({ key, stops, wins, startsBonus, isCelebrated: totalPays(wins) > 100 });
      if (spins.length === 1) break;
      const total = amountToNumber(payoutOf(amountFromWire(round.stake), paid));
      setFree({ spin: index, of: spins.length - 1, total });
      await pause(LOOK_MS);
    }
    setFree(undefined);
    setLast(round);
    played.reveal();
  }

  const bySymbol = [...new Set(reels.wins.map(({ symbol }) => symbol))].map((symbol) => ({
    symbol,
    pays: totalPays(reels.wins.filter((win) => win.symbol === symbol)),
  }));
  return (
    <GameLayout
      boardClassName={clsx(styles.board, theme.className, free && styles.free)}
      controls={<StakeField stake={stake} />}
      onSubmit={spin}
      action={
        <>
          <PlayButton play={play} disabled={!stake.amount}>
            {t('slot.spin')}
          </PlayButton>
          {hasRoomForPays && <SlotPays theme={theme} isCompact />}
        </>
      }
    >
      <svg className={styles.scenery} viewBox="0 0 400 80" preserveAspectRatio="xMidYMax slice" aria-hidden>
        {theme.scenery}
      </svg>
      <div className={styles.banner} role="status">
        {free ? (
          <b>{t('slot.free', { ...free, multiplier: theme.bonus?.multiplier })}</b>
        ) : (
          bySymbol.map(({ symbol, pays }) => (
            <span key={symbol}>
              <svg viewBox="0 0 48 48" role="img" aria-label={t(`symbols.${symbol}`)}>
                {theme.symbols[symbol]}
              </svg>
              {times(pays)}
            </span>
          ))
        )}
      </div>
      <Reels theme={theme} state={reels} />
      <Outcome round={last} found={play.found} />
    </GameLayout>
  );
}
