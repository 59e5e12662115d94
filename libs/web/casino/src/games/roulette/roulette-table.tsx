import { useFormat, useIsDesktop } from '@pavilion/app-kit';
import { type Chips, type RouletteSpot, spotMultiple } from '@pavilion/fairness';
import type { Amount } from '@pavilion/money';
import { clsx } from 'clsx';
import { Grid2x2Plus } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { GameLayout } from '../../frame';
import { ChipRack } from '../../tables/felt/chip-rack';
import { ChipTools, Tool } from '../../tables/felt/chip-tools';
import felt from '../../tables/felt/felt.module.css';
import type { ChipStack } from '../../tables/felt/use-chip-stack';
import { useFelt } from '../../tables/felt/use-felt';
import { BettingLayout, type LayoutProps } from './betting-layout';
import { InsideBets } from './inside-bets';
import { Pocket } from './pocket';
import styles from './roulette.module.css';
import { useSpotName } from './use-spot-name';

interface Props extends Pick<LayoutProps, 'chips' | 'unplaced' | 'crowd' | 'winner' | 'isLocked'> {
  stack: ChipStack;
  total: Amount;
  last: Chips;
  wheel: ReactNode;
  /** On a phone the wheel then covers the layout, which is too tall to leave it in view. */
  isWheelUp: boolean;
  top?: ReactNode;
  aside: ReactNode;
  outcome: ReactNode;
  button: ReactNode;
  onSubmit(): unknown;
}

/** The wheel, the layout and the chips, for a table of one's own or a shared one. */
export function RouletteTable(props: Props): ReactElement {
  const { stack, total, last, wheel, isWheelUp, top, aside, outcome, button, onSubmit, ...layout } = props;
  const { t } = useTranslation('casino');
  const format = useFormat();
  const isDesktop = useIsDesktop();
  const nameOf = useSpotName();
  const [isCombining, setCombining] = useState(false);
  const [listed, setListed] = useState<number | null>(null);
  const [named, setNamed] = useState<RouletteSpot>();

  function lay(spot: RouletteSpot): void {
    if (!layout.isLocked) stack.lay(spot.id);
    setNamed(spot);
    setListed(null);
  }

  const combine = (
    <Tool
      label={t('roulette.combine')}
      icon={<Grid2x2Plus />}
      aria-pressed={isCombining}
      onClick={() => setCombining(!isCombining)}
    />
  );
  const hint =
    named && `${nameOf(named)} · ${t('tables.toOne', { odds: format.number(spotMultiple(named) - 1) })}`;
  return (
    <GameLayout
      dock
      boardClassName={useFelt()}
      onSubmit={onSubmit}
      controls={
        <>
          {!isDesktop && (
            <div className={clsx(styles.docked, felt.colours)}>
              {layout.winner !== null && <Pocket result={layout.winner} />}
              {outcome}
            </div>
          )}
          <ChipRack stack={stack} total={total} />
        </>
      }
      action={
        <ChipTools stack={stack} last={last} isLocked={layout.isLocked} extra={combine}>
          {button}
        </ChipTools>
      }
    >
      {top}
      <div className={styles.head} data-wheel-up={isWheelUp}>
        <div className={styles.stage}>
          <div className={styles.wheel}>
            {wheel}
            {isDesktop && <div className={styles.outcome}>{outcome}</div>}
          </div>
        </div>
        <div className={styles.aside}>{aside}</div>
        <p className={styles.hint}>
          {isCombining ? t('roulette.combineHint') : (hint ?? t('roulette.hint'))}
        </p>
      </div>
      <BettingLayout
        {...layout}
        takesLines={!isCombining}
        onAim={setNamed}
        onPick={(spot) => (isCombining && spot.kind === 'straight' ? setListed(Number(spot.id)) : lay(spot))}
        onRemove={(spot) => stack.remove(spot.id)}
      />
      <InsideBets pocket={listed} onPick={lay} onClose={() => setListed(null)} />
    </GameLayout>
  );
}
