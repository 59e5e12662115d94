import { useFormat } from '@pavilion/app-kit';
import { LIMBO_DRAWS, LIMBO_TARGET, type LimboView, limboWinningDraws, payoutOf } from '@pavilion/fairness';
import { AmountField } from '@pavilion/ui-kit';
import { clsx } from 'clsx';
import { type CSSProperties, type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { tint } from '../../art/tint';
import {
  GameLayout,
  Outcome,
  PlayButton,
  StakeField,
  useMultiple,
  usePlay,
  useStake,
  useTween,
} from '../../frame';
import { Figures, Recent, useShownRounds, useTarget } from '../../frame/parts';
import { Balloon } from './art';
import styles from './limbo.module.css';

const CLIMB_MS = 900;

/** In percent, to four figures. */
export const limboChance = (target: number): number =>
  Number(((100 * limboWinningDraws(target)) / LIMBO_DRAWS).toPrecision(4));

/** From 0 on the ground to 1 at the top of the sky, with the target's line always at 0.6. */
function heightOf(hundredths: number, target: number): number {
  const share = Math.log(hundredths / 100) / Math.log(target / 100);
  return share <= 1 ? 0.6 * share : 1 - 0.4 / share;
}

export function Limbo(): ReactElement {
  const { t } = useTranslation('casino');
  const format = useFormat();
  const { times } = useMultiple();
  const [stake, play, tween] = [useStake(), usePlay<LimboView>(), useTween()];
  const target = useTarget(200, LIMBO_TARGET);
  const [rounds, show] = useShownRounds<LimboView>();
  const [reached, setReached] = useState(100);
  const last = play.isBusy ? undefined : rounds[0];
  const aim = target.value;

  async function launch(): Promise<void> {
    const played = aim && stake.amount && (await play.play(stake.value, { target: aim }));
    if (!played) return;
    const { result } = played.round.view;
    await tween(CLIMB_MS, (progress) =>
      setReached(Math.round(100 * (result / 100) ** (1 - (1 - progress) ** 2))),
    );
    show(played.round);
    played.reveal();
  }

  const controls = (
    <>
      <StakeField stake={stake} />
      <AmountField {...target.field} unit="×" maxLength={10} />
    </>
  );
  return (
    <GameLayout
      controls={controls}
      onSubmit={launch}
      action={
        <PlayButton play={play} disabled={!aim || !stake.amount}>
          {t('limbo.launch')}
        </PlayButton>
      }
    >
      <Recent rounds={rounds} label={({ view }) => times(view.result)} />
      <div
        className={clsx(styles.sky, last && last.payout > last.stake && styles.won)}
        style={{ '--height': heightOf(reached, aim ?? 200) } as CSSProperties}
        aria-hidden
      >
        <svg className={styles.hills} viewBox="0 0 400 60" preserveAspectRatio="none">
          <path
            d="M0 34L44 10l40 22 50-28 62 34 52-22 46 16 54-26 52 26v28H0z"
            fill={tint('violet', 0.34, 0.1)}
          />
          <path d="M0 46q60-18 130-2t140-4 130 6v14H0z" fill={tint('violet', 0.24, 0.08)} />
        </svg>
        <div className={styles.line}>{aim && times(aim)}</div>
        <svg className={styles.balloon} viewBox="0 0 48 48">
          <Balloon />
        </svg>
        <b className={styles.count}>{times(reached)}</b>
      </div>
      <Outcome round={last} found={play.found}>
        {last && t('limbo.reached', { result: times(last.view.result) })}
      </Outcome>
      <Figures
        figures={[
          [t('bet.chance'), aim ? t('game.percent', { percent: limboChance(aim) }) : '–'],
          [t('bet.pays'), aim && stake.amount ? format.money(payoutOf(stake.amount, aim)) : '–'],
        ]}
      />
    </GameLayout>
  );
}
