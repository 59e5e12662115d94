import { useFormat, useIsDesktop } from '@pavilion/app-kit';
import { roundToCent, sum, ZERO } from '@pavilion/money';
import { CommitButton, IconButton } from '@pavilion/ui-kit';
import { ListPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Figure } from '../figures';
import { useTexts } from '../use-texts';
import styles from './slip.module.css';
import { isSelection } from './slip-entry';
import type { SlipBet } from './slip-part';
import { SlipSubmit } from './slip-submit';
import { useSlip } from './use-slip';
import type { SlipControl } from './use-slip-control';

interface SlipFooterProps {
  bets: readonly SlipBet[];
  /** Those that the button would send. */
  ready: readonly SlipBet[];
  acceptLabel: string;
  control: SlipControl;
}

/** One total and one button, for the bets of every product. */
export function SlipFooter({ bets, ready, acceptLabel, control }: SlipFooterProps): ReactNode {
  const t = useTexts();
  const format = useFormat();
  const isDesktop = useIsDesktop();
  const { entries, dispatch } = useSlip();
  const button = bets.length === 1 ? bets[0]?.button : undefined;

  const selections = entries.filter(isSelection);
  // Another product's selections may lie out of view.
  const isMixed = new Set(selections.map(({ product }) => product)).size > 1;
  const placedOf = (placed: number): Figure => ({
    label: t('total.placed'),
    value: t('total.outOf', { placed, total: placed + bets.length }),
  });

  function placeLabel(): string {
    if (ready.length > 0 && ready.length < bets.length)
      return t('submit.some', { ready: ready.length, total: bets.length });
    return button?.label ?? t('submit.place', { count: Math.max(1, bets.length) });
  }

  function totals(): (Figure | false)[] | undefined {
    const placed = entries.filter(({ placing }) => placing.step === 'done').length;
    // A lone single shows these figures itself.
    if (bets.length === 0 || (button && placed === 0)) return undefined;
    const isFixed = bets.every(({ returns }) => returns !== undefined);
    const risk = format.money(roundToCent(sum(ready.map((bet) => bet.risk))));
    const returns = format.money(sum(ready.map((bet) => bet.returns ?? ZERO)));
    return [
      placed > 0 ? placedOf(placed) : isMixed && { label: t('total.selections'), value: selections.length },
      (placed === 0 || ready.length > 0) && {
        label: t(isFixed ? 'total.stake' : 'total.liability'),
        value: risk,
      },
      isFixed && placed === 0 && { label: t('total.returns'), value: returns, isGain: true },
    ];
  }

  return (
    <SlipSubmit
      control={control}
      labels={{ place: placeLabel(), accept: acceptLabel }}
      variant={button?.variant}
      blockedBy={ready.length === 0 ? bets.map(({ messageId }) => messageId).join(' ') : undefined}
      totals={totals()}
      onDone={() => dispatch({ type: 'cleared' })}
      onCheckBets={() => ready.forEach(({ entry }) => dispatch({ type: 'removed', id: entry.id }))}
    >
      {!isDesktop && control.action !== 'done' && (
        <IconButton
          size="lg"
          variant="secondary"
          label={t('slip.addAnother')}
          icon={<ListPlus />}
          onClick={() => dispatch({ type: 'putAside' })}
        />
      )}
      {control.action === 'done' && entries.some(({ role }) => role === 'leg') && (
        <CommitButton
          className={styles.reuse}
          variant="secondary"
          size="lg"
          onClick={() => dispatch({ type: 'reused' })}
        >
          {t('submit.reuse')}
        </CommitButton>
      )}
    </SlipSubmit>
  );
}
