import { useFormat, useIsDesktop, useIsProviderMode } from '@pavilion/app-kit';
import { isLocked, RemoveSelection, SlipMessage, useSlip } from '@pavilion/bet-slip';
import { useMatchState, useWatchMatch } from '@pavilion/realtime';
import { Checkbox } from '@pavilion/ui-kit';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useFetchLimits } from '../api/limits';
import { useHolding } from '../api/position';
import { Outcomes } from '../match/outcomes';
import { FANCY_SIDES, FancyCells } from '../prices/fancy-cells';
import { marketName, selectionName } from '../prices/market-name';
import { RunnerCells } from '../prices/runner-cells';
import { whatIfMatched } from './bet-terms';
import { toneOf } from './blocked-reason';
import styles from './entry.module.css';
import { EntryReceipt } from './entry-receipt';
import { SlipFields } from './slip-fields';
import type { ExchangeEntry, Terms } from './entries';
import type { EntrySummary } from './slip-summary';
import { useBlockedText } from './use-blocked-text';
import { useRepick } from './use-slip';

const MAX_RUNNERS = 3;

/** The market's outcomes with this bet. They are listed before there is a stake, so that typing one moves nothing. */
function SlipWhatIf({ entry }: { entry: ExchangeEntry }): ReactNode {
  const { locale } = useFormat();
  const { market } = entry.selection;
  const holding = useHolding(market);
  if (!holding || market.runners.length > MAX_RUNNERS) return null;
  const after = whatIfMatched(holding, [entry], locale);
  const outline = whatIfMatched(holding, [{ ...entry, stake: '0.01' }], locale) ?? holding;
  return <Outcomes market={market} holding={after ?? outline} isBlank={!after} />;
}

interface SlipEntryViewProps {
  summary: EntrySummary;
  messageId: string;
  isAlone: boolean;
}

/** One selection with its live best prices, then its fields or its receipt. Typed odds never move by themselves. */
export function SlipEntryView({ summary, messageId, isAlone }: SlipEntryViewProps): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const { entry, blocked, offered } = summary;
  const { id, selection, placing } = entry;
  const { match, market, runner, side } = selection;
  const { latest, dispatch } = useSlip();
  const blockedText = useBlockedText();
  const inSheet = !useIsDesktop();
  const isOwnServer = !useIsProviderMode();
  const { phase } = useMatchState(match);
  useWatchMatch(match.gameId);
  useFetchLimits(match.gameId);

  const [struckLine, setStruckLine] = useState<number>();
  const shown = offered ? { ...entry, quote: offered } : entry;
  const line = (placing.step === 'done' && struckLine) || shown.quote?.line;
  const name = selectionName(t, selection);
  const stance = runner ? t(`slip.${side}`) : t(`slip.fancy.${FANCY_SIDES[side]}`, { line });
  const cells = { match, market, onPick: useRepick(id), disabled: isLocked(placing) };
  const range = t('slip.limits', { ...summary.limits });
  const edit = (change: Partial<Terms>): void => dispatch({ type: 'edited', id, change });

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
        {!isAlone && <RemoveSelection name={name} onRemove={() => dispatch({ type: 'removed', id })} />}
      </div>
      {placing.step === 'done' ? (
        <EntryReceipt
          selection={selection}
          placed={placing.data}
          takesFocus={isAlone && latest?.id === id}
          onLine={setStruckLine}
        />
      ) : (
        <>
          <SlipFields summary={summary} messageId={messageId} hideLabels={!isAlone} onEdit={edit} />
          {isAlone && (inSheet || !runner) && <SlipWhatIf entry={shown} />}
          {isOwnServer && !entry.quote && phase === 'upcoming' && (
            <Checkbox
              className={styles.keep}
              label={t('slip.keep')}
              checked={entry.keep ?? false}
              disabled={isLocked(placing)}
              onChange={(event) => edit({ keep: event.target.checked })}
            />
          )}
          <SlipMessage
            id={messageId}
            className={styles.message}
            placing={placing}
            blocked={
              blocked && blocked !== 'stake_empty'
                ? { tone: toneOf(blocked), text: blockedText(blocked, summary) }
                : null
            }
            hint={blocked ? `${blockedText(blocked, summary)} ${range}` : range}
          />
        </>
      )}
    </div>
  );
}
