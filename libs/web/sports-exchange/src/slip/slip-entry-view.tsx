import { useIsProviderMode } from '@pavilion/app-kit';
import { useMatchState, useWatchMatch } from '@pavilion/realtime';
import { Checkbox, IconButton } from '@pavilion/ui-kit';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useFetchLimits } from '../api/limits';
import { FANCY_SIDES, FancyCells } from '../prices/fancy-cells';
import { marketName, selectionName } from '../prices/market-name';
import { RunnerCells } from '../prices/runner-cells';
import styles from './entry.module.css';
import { type Draft, isLocked } from './slip-state';
import type { EntrySummary } from './slip-summary';
import { SlipFields } from './slip-fields';
import { SlipFigures } from './slip-figures';
import { SlipMessage } from './slip-message';
import { SlipReceipt } from './slip-receipt';
import { SlipWhatIf } from './slip-what-if';
import { useRepick, useSlip, useSlipStore } from './use-slip';

export interface SlipEntryViewProps {
  summary: EntrySummary;
  messageId: string;
  isAlone: boolean;
  inSheet: boolean;
}

/** One selection with its live best prices, then its fields or its receipt. Typed odds never move by themselves. */
export function SlipEntryView({ summary, messageId, isAlone, inSheet }: SlipEntryViewProps): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const { entry } = summary;
  const { id, selection, placing } = entry;
  const { match, market, runner, side } = selection;
  const { dispatch } = useSlipStore();
  const { latest } = useSlip();
  const isOwnServer = !useIsProviderMode();
  const { phase } = useMatchState(match);
  useWatchMatch(match.gameId);
  useFetchLimits(match.gameId);

  const name = selectionName(t, selection);
  const stance = runner
    ? t(`slip.${side}`)
    : t(`slip.fancy.${FANCY_SIDES[side]}`, { line: entry.quote?.line });
  const cells = { match, market, onPick: useRepick(id), disabled: isLocked(placing) };
  const edit = (change: Partial<Draft>): void => dispatch({ type: 'edited', id, change });

  return (
    <div
      className={styles.entry}
      role="group"
      aria-label={`${stance}: ${name}`}
      data-entry={id}
      data-side={side}
    >
      <div className={styles.selection}>
        <div>
          <p className={styles.side}>{stance}</p>
          <b>{name}</b>
          <p className={styles.market}>{runner ? `${marketName(t, market)} · ${match.name}` : match.name}</p>
        </div>
        {runner ? (
          <RunnerCells {...cells} runner={runner} />
        ) : (
          <FancyCells {...cells} quote={summary.market.quote} />
        )}
        {!isAlone && (
          <IconButton
            size="sm"
            label={t('slip.remove', { name })}
            icon={<X />}
            onClick={() => dispatch({ type: 'removed', id })}
          />
        )}
      </div>
      {placing.step === 'placed' ? (
        <SlipReceipt market={market} placing={placing} takesFocus={isAlone && latest?.id === id} />
      ) : (
        <>
          <SlipFields summary={summary} messageId={messageId} hideLabels={!isAlone} onEdit={edit} />
          <SlipFigures terms={summary.terms} />
          {isAlone && (inSheet || !runner) && <SlipWhatIf entry={entry} />}
          {isOwnServer && !entry.quote && phase === 'upcoming' && (
            <Checkbox
              className={styles.keep}
              label={t('slip.keep')}
              checked={entry.keep}
              disabled={isLocked(placing)}
              onChange={(event) => edit({ keep: event.target.checked })}
            />
          )}
          <SlipMessage id={messageId} summary={summary} />
        </>
      )}
    </div>
  );
}
