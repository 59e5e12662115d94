import { useFormat } from '@pavilion/app-kit';
import { DICE_CHANCE, type DiceBet, diceChance, dicePayout, type DiceView } from '@pavilion/fairness';
import { AmountField, Segmented } from '@pavilion/ui-kit';
import { clsx } from 'clsx';
import { type CSSProperties, type ReactElement, useState } from 'react';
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
} from '../../frame';
import { Figures, Recent, useShownRounds, useTarget } from '../../frame/parts';
import { Die } from './art';
import styles from './dice.module.css';

const SLIDE_MS = 550;
const RANGES = { under: DICE_CHANCE, over: { min: 10_000 - DICE_CHANCE.max, max: 10_000 - DICE_CHANCE.min } };

export const diceHundredths = (chance: number): number => Math.floor(990_000 / chance);

export function Dice(): ReactElement {
  const { t } = useTranslation('casino');
  const format = useFormat();
  const { figure, times } = useMultiple();
  const [stake, play, tween] = [useStake(), usePlay<DiceView>(), useTween()];
  const [side, setSide] = useState<DiceBet['side']>('over');
  const target = useTarget(5050, RANGES[side]);
  const [rounds, show] = useShownRounds<DiceView>();
  const [position, setPosition] = useState(5000);
  const bet = target.value === null ? null : { side, target: target.value };
  const last = play.isBusy ? undefined : rounds[0];

  async function roll(): Promise<void> {
    const played = bet && stake.amount && (await play.play(stake.value, bet));
    if (!played) return;
    const { roll: to } = played.round.view;
    await tween(SLIDE_MS, (progress) => setPosition(Math.round(to + (position - to) * (1 - progress) ** 3)));
    show(played.round);
    played.reveal();
  }

  function turnOver(next: DiceBet['side']): void {
    setSide(next);
    if (bet) target.set(10_000 - bet.target);
  }

  const inRange = (aim: number): number => Math.min(RANGES[side].max, Math.max(RANGES[side].min, aim));
  const controls = (
    <>
      <StakeField stake={stake} />
      <Segmented
        block
        label={t('dice.side')}
        value={side}
        onChange={turnOver}
        options={[
          { value: 'under', label: t('dice.under') },
          { value: 'over', label: t('dice.over') },
        ]}
      />
      <AmountField {...target.field} maxLength={8} />
    </>
  );
  const places = {
    '--aim': `${(bet?.target ?? 5000) / 100}%`,
    '--roll': `${position / 100}%`,
  } as CSSProperties;
  return (
    <GameLayout
      controls={controls}
      onSubmit={roll}
      action={
        <PlayButton play={play} disabled={!bet || !stake.amount}>
          {t('dice.roll')}
        </PlayButton>
      }
    >
      <Recent rounds={rounds} label={({ view }) => figure(view.roll)} />
      <div className={styles.stage} style={places}>
        <div className={styles.lane}>
          <div
            className={clsx(
              styles.die,
              play.isBusy && styles.rolling,
              last && (last.payout > last.stake ? styles.won : styles.lost),
            )}
            aria-hidden
          >
            <b>{rounds.length > 0 || play.isBusy ? figure(position) : '\u00a0'}</b>
            <svg viewBox="0 0 48 48">
              <Die />
            </svg>
          </div>
          <div className={clsx(styles.track, styles[side])}>
            <input
              type="range"
              min={0}
              max={100}
              aria-label={t('bet.target')}
              value={Math.round((bet?.target ?? 5000) / 100)}
              aria-valuetext={bet ? figure(bet.target) : undefined}
              onChange={(event) => target.set(inRange(Number(event.target.value) * 100))}
            />
            <span className={styles.thumb} />
          </div>
          <div className={styles.scale} aria-hidden>
            {[0, 25, 50, 75, 100].map((mark) => (
              <span key={mark}>{mark}</span>
            ))}
          </div>
        </div>
      </div>
      <Outcome round={last} found={play.found}>
        {last && t('dice.rolled', { roll: figure(last.view.roll) })}
      </Outcome>
      <Figures
        figures={[
          [t('bet.multiplier'), bet ? times(diceHundredths(diceChance(bet))) : '–'],
          [t('bet.chance'), bet ? t('game.percent', { percent: diceChance(bet) / 100 }) : '–'],
          [t('bet.pays'), bet && stake.amount ? format.money(dicePayout(stake.amount, bet)) : '–'],
        ]}
      />
    </GameLayout>
  );
}
