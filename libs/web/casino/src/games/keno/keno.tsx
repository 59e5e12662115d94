import { useFormat } from '@pavilion/app-kit';
import {
  drawFrom,
  KENO_DRAWN,
  KENO_NUMBERS,
  KENO_PICKS,
  kenoHits,
  kenoPays,
  type KenoView,
} from '@pavilion/fairness';
import { Button } from '@pavilion/ui-kit';
import { Eraser, Shuffle } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  GameLayout,
  Outcome,
  PlayButton,
  StakeField,
  useChoice,
  usePlay,
  useStake,
  useTween,
} from '../../frame';
import { KenoCard } from './keno-card';
import styles from './keno.module.css';

const BALL_MS = 160;

export const NO_PICKS: readonly number[] = [];

export function Keno(): ReactElement {
  const { t } = useTranslation('casino');
  const format = useFormat();
  const [stake, play, tween] = [useStake(), usePlay<KenoView>(), useTween()];
  const { value: picks, onChange } = useChoice(NO_PICKS);
  const [drawn, setDrawn] = useState(NO_PICKS);
  const [isFull, setFull] = useState(false);
  const hits = kenoHits({ picks, drawn });

  function choose(next: readonly number[]): void {
    if (play.isBusy) return;
    setFull(next.length > KENO_PICKS.max);
    if (next.length > KENO_PICKS.max) return;
    setDrawn(NO_PICKS);
    onChange(next);
  }

  async function draw(): Promise<void> {
    const played = picks.length > 0 && stake.amount && (await play.play(stake.value, { picks }));
    if (!played) return;
    const { view } = played.round;
    setFull(false);
    // A bet that got no answer may come back with the numbers that it had.
    onChange(view.picks);
    await tween(KENO_DRAWN * BALL_MS, (progress) =>
      setDrawn(view.drawn.slice(0, Math.ceil(progress * KENO_DRAWN))),
    );
    played.reveal();
  }

  const controls = (
    <>
      <StakeField stake={stake} />
      <div className={styles.tools}>
        <Button
          variant="secondary"
          icon={<Shuffle />}
          aria-disabled={play.isBusy}
          onClick={() => choose(drawFrom(KENO_NUMBERS, picks.length || KENO_PICKS.max, Math.random))}
        >
          {t('keno.pickForMe')}
        </Button>
        <Button
          variant="secondary"
          icon={<Eraser />}
          aria-disabled={play.isBusy}
          onClick={() => choose(NO_PICKS)}
        >
          {t('tables.chips.clear')}
        </Button>
      </div>
    </>
  );
  const isShown = drawn.length === KENO_DRAWN && !play.isBusy;
  return (
    <GameLayout
      controls={controls}
      onSubmit={draw}
      action={
        <PlayButton play={play} disabled={!stake.amount || picks.length === 0}>
          {picks.length > 0 ? t('keno.draw') : t('keno.pickFirst')}
        </PlayButton>
      }
    >
      <KenoCard
        picks={picks}
        drawn={drawn}
        isLocked={play.isBusy}
        onPress={(number) =>
          choose(picks.includes(number) ? picks.filter((each) => each !== number) : [...picks, number])
        }
      />
      {picks.length === 0 || isFull ? (
        <p className={styles.hint} role={isFull ? 'alert' : undefined}>
          {t(isFull ? 'keno.full' : 'keno.hint', KENO_PICKS)}
        </p>
      ) : (
        <dl className={styles.pays} aria-label={t('keno.paysByHits')}>
          {kenoPays(picks.length).map(
            (pays, count) =>
              pays > 0 && (
                <div key={count} data-reached={(drawn.length > 0 && count === hits) || undefined}>
                  <dt>{count}</dt>
                  <dd>{format.number(pays / 100)}×</dd>
                </div>
              ),
          )}
        </dl>
      )}
      <Outcome round={isShown ? play.round : null} found={play.found}>
        {t('keno.summary', { hits, picks: picks.length })}
      </Outcome>
    </GameLayout>
  );
}
