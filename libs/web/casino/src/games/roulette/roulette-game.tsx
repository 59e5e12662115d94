import { chipsFromWire, chipsToWire, type RouletteView, totalOfChips } from '@pavilion/fairness';
import { amountToNumber } from '@pavilion/money';
import { Notice } from '@pavilion/ui-kit';
import { type ReactElement, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Outcome, PlayButton, usePlay, useTween } from '../../frame';
import { useShownRounds } from '../../frame/parts';
import { useChipStack } from '../../tables/felt/use-chip-stack';
import { Pocket } from './pocket';
import styles from './roulette.module.css';
import { RouletteTable } from './roulette-table';
import { usePocketName } from './use-spot-name';
import { type Spin, Wheel } from './wheel';

const SPIN_MS = 4600;
const LINGER_MS = 2400;
const KEPT_RESULTS = 12;

export function RouletteGame(): ReactElement {
  const { t } = useTranslation('casino');
  const play = usePlay<RouletteView>();
  const tween = useTween();
  const stack = useChipStack();
  const pocketName = usePocketName();
  const [spin, setSpin] = useState<Spin | null>(null);
  const [rounds, show] = useShownRounds<RouletteView>(KEPT_RESULTS);
  const [isLingering, setLingering] = useState(false);
  const [wasEmpty, setWasEmpty] = useState(false);

  useEffect(() => {
    if (!isLingering) return;
    const timer = setTimeout(() => setLingering(false), LINGER_MS);
    return () => clearTimeout(timer);
  }, [isLingering]);

  const [latest] = rounds;
  const last = chipsFromWire(latest?.view.chips ?? {});
  // The last bet stays on the layout, to be read or spun again, until a new chip is laid.
  const isRepeat = latest !== undefined && !stack.canUndo;
  const chips = isRepeat ? last : stack.chips;
  const shown = isRepeat && !play.isBusy ? latest : null;
  // On a phone the outcome lies over the layout, so a round that was found gives way to the next chip too.
  const [find, setFind] = useState({ key: play.foundKey, chips: stack.chips });
  if (find.key !== play.foundKey) setFind({ key: play.foundKey, chips: stack.chips });
  const found = find.chips === stack.chips ? play.found : null;

  async function spinWheel(): Promise<void> {
    setWasEmpty(chips.size === 0);
    if (chips.size === 0) return;
    const played = await play.play(amountToNumber(totalOfChips(chips)), { chips: chipsToWire(chips) });
    if (!played) return;
    setSpin({ pocket: played.round.view.result, startedAt: performance.now(), durationMs: SPIN_MS });
    await tween(SPIN_MS);
    setSpin(null);
    show(played.round);
    setLingering(true);
    stack.reset();
    played.reveal();
  }

  return (
    <RouletteTable
      stack={stack}
      chips={chips}
      total={totalOfChips(chips)}
      last={last}
      winner={shown?.view.result ?? null}
      isLocked={play.isBusy}
      wheel={<Wheel resting={latest?.view.result ?? null} spin={spin} />}
      isWheelUp={play.isBusy || (isLingering && isRepeat)}
      aside={
        latest ? (
          <ol className={styles.numbers} aria-label={t('tables.shared.recent')}>
            {rounds.map(({ roundId, view }) => (
              <li key={roundId}>
                <Pocket result={view.result} />
              </li>
            ))}
          </ol>
        ) : (
          <b>{t('tables.shared.phase.betting')}</b>
        )
      }
      outcome={
        <Outcome round={shown} found={found}>
          {shown && pocketName(shown.view.result)}
        </Outcome>
      }
      button={
        <>
          <PlayButton play={play}>{t(isRepeat ? 'roulette.spinAgain' : 'roulette.spin')}</PlayButton>
          {wasEmpty && chips.size === 0 && <Notice>{t('tables.chips.none')}</Notice>}
        </>
      }
      onSubmit={spinWheel}
    />
  );
}
